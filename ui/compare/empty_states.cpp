#include "ui/compare/empty_states.h"

#include "framelens/core/text.h"
#include "ui/compare/mnemonic.h"
#include "ui/compare/sides/side_picker.h"
#include "ui/library/samples.h"
#include "ui/state/compare_state.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/qt_text.h"

#include <QPushButton>

namespace framelens::ui {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

Placeholder* placeholder(const QString& title, const QString& text) {
    auto* made = new Placeholder("swap", title, text);
    made->setObjectName("nothingCompared");
    return made;
}

void offer(Placeholder& in, QPushButton* choice, std::function<void()> action) {
    QObject::connect(choice, &QPushButton::clicked, &in, std::move(action));
    in.addButton(choice);
}

QWidget* sideMissing(Workbench& workbench) {
    if (workbench.library().sessions().size() < 2) {
        Placeholder* made = placeholder(
            tr("Comparing takes two sessions"),
            tr("Drop a capture or recording of another version on the window. Four or more runs "
               "of each version also show whether a difference is more than noise."));
        offer(*made, button(tr("Open the samples")),
              [&workbench] { importSamples(workbench.library()); });
        return made;
    }
    const CompareState& state = workbench.comparing();
    const std::size_t side = state.sides().front().sessions.empty() ? 0 : 1;
    const QString why = state.followsOpenSession()
                            ? tr("The library has no other version of this app on the same device "
                                 "and scenario. ")
                            : QString();
    Placeholder* made = placeholder(
        tr("Choose what to compare with"),
        why + tr("Any session or group of runs will do, another app’s too. You can also hold Ctrl "
                 "and click several in the sidebar."));
    offer(*made, primaryButton(side == 0 ? tr("Choose the baseline…") : tr("Choose a candidate…")),
          [&workbench, made, side] { askForSide(*made->window(), workbench, side); });
    return made;
}

QWidget* nothingShared(Workbench& workbench, const app::Comparison& comparison) {
    QStringList lines{toQt(comparison.headline.text), toQt(comparison.headline.detail)};
    for (const std::string& warning : comparison.warnings) {
        lines << toQt(warning);
    }
    lines.removeAll(QString());
    Placeholder* made = placeholder(tr("Nothing to compare yet"), lines.join('\n'));
    for (const app::Side* side : {comparison.baseline.get(), comparison.candidate.get()}) {
        if (!side->members.empty() && side->members.front().record.hasVideo &&
            !side->members.front().record.hasCapture) {
            offer(*made, button(tr("Time the scenes of %1").arg(withoutMnemonic(toQt(side->name)))),
                  [&workbench, id = side->members.front().record.id] {
                      workbench.comparing().openRun(id, {});
                  });
        }
    }
    offer(*made, button(tr("Choose another baseline…")),
          [&workbench, made] { askForSide(*made->window(), workbench, 0); });
    return made;
}

} // namespace

QWidget* makeEmptyState(Workbench& workbench) {
    const CompareState& state = workbench.comparing();
    if (!state.hasEverySide()) {
        return sideMissing(workbench);
    }
    if (!state.failure().isEmpty()) {
        return placeholder(tr("These sessions could not be compared"), state.failure());
    }
    const app::Comparison* current = state.current();
    if (!current || !current->rows.empty()) {
        return nullptr;
    }
    if (state.recordingsToSearch() > 0) {
        return placeholder(tr("Looking for scenes"),
                           tr("%1 to go. Each is searched for taps and launches, and what is "
                              "found is saved as proposals that you can check.")
                               .arg(toQt(countText(state.recordingsToSearch(), "recording"))));
    }
    if (state.isMeasuringLoads()) {
        return placeholder(tr("Measuring the loads"),
                           tr("Each run is measured once, and its figures are saved."));
    }
    // With several candidates, the headlines say it, and lead to the others.
    return state.comparisons().size() == 1 ? nothingShared(workbench, *current) : nullptr;
}

} // namespace framelens::ui
