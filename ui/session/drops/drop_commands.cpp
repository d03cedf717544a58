#include "ui/session/drops/drop_commands.h"

#include "framelens/report/drop_text.h"
#include "ui/report/export_range.h"
#include "ui/session/drops/bug_reporter.h"
#include "ui/session/drops/drop_editor.h"
#include "ui/session/drops/drop_style.h"
#include "ui/state/pane.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {
namespace {

/// Makes the drop in sight the current one, or says that there is none.
std::optional<int> aim(Workbench& workbench, DropEditor& drops) {
    const std::optional<int> index = drops.inSight();
    if (index) {
        drops.choose(*index);
    } else {
        workbench.status().notify(
            QObject::tr("No drop is at the cursor. Point at one, or press N for the next."));
    }
    return index;
}

void judge(Workbench& workbench, DropEditor& drops, DropVerdict verdict) {
    if (const std::optional<int> index = aim(workbench, drops)) {
        drops.toggleVerdict(verdict);
        const app::Drop drop = drops.drop(*index);
        workbench.status().notify(QObject::tr("%1: %2").arg(
            dropName(drop), drop.verdict == DropVerdict::None
                                ? QObject::tr("no verdict")
                                : toQt(report::verdictText(drop.verdict))));
    }
}

} // namespace

std::vector<TimelineCommand> dropCommands(Workbench& workbench, DropEditor& drops,
                                          BugReporter& reporter, QWidget& timeline) {
    using enum Command;
    const auto hasDrops = [&drops] { return drops.count() > 0; };
    const auto hasLog = [&workbench] { return workbench.session().review().timeline != nullptr; };
    const auto hasSelection = [&workbench] { return workbench.view().selection().has_value(); };
    const auto call = [&workbench, &drops](DropVerdict verdict) {
        return [&workbench, &drops, verdict] { judge(workbench, drops, verdict); };
    };
    const auto note = [&workbench, &drops] {
        if (aim(workbench, drops)) {
            workbench.view().setPane(pane_id::fps); // The field is there.
            Q_EMIT drops.noteRequested();
        }
    };
    const auto copy = [&drops, &reporter, &timeline, hasSelection] {
        const std::optional<int> index = hasSelection() ? std::nullopt : drops.inSight();
        if (index) {
            drops.choose(*index);
        }
        reporter.copy(timeline, index ? drops.currentDrop() : std::nullopt);
    };
    const auto exportRange = [&workbench, &drops, &timeline] {
        const Viewport& view = workbench.view();
        if (const std::optional<TimeRange> selection = view.selection()) {
            askToExportRange(timeline, workbench, *selection);
        } else if (const std::optional<int> index = aim(workbench, drops)) {
            askToExportRange(timeline, workbench,
                             drops.surroundings(*index).clippedTo(view.span()));
        }
    };
    return {
        {NextDrop, [&drops] { drops.step(1); }, hasDrops},
        {PreviousDrop, [&drops] { drops.step(-1); }, hasDrops},
        {CallBug, call(DropVerdict::Bug), hasDrops},
        {CallExpected, call(DropVerdict::Expected), hasDrops},
        {CallUnsure, call(DropVerdict::Unsure), hasDrops},
        {NoteDrop, note, hasDrops},
        {CopyBugReport, copy, hasLog},
        {ExportRange, exportRange, [=] { return hasSelection() || hasDrops(); }},
    };
}

} // namespace framelens::ui
