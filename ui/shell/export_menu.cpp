#include "ui/library/sidebar.h"
#include "ui/report/export_dialogs.h"
#include "ui/shell/menus.h"
#include "ui/state/compare_state.h"
#include "ui/state/workbench.h"

#include <QMenuBar>

#include <set>

namespace framelens::ui {
namespace {

std::vector<SessionId> sessionsOf(const std::vector<app::Comparison>& comparisons) {
    std::set<SessionId> ids;
    for (const app::Comparison& comparison : comparisons) {
        for (const auto& side : {comparison.baseline, comparison.candidate}) {
            for (const app::Member& member : side->members) {
                ids.insert(member.record.id);
            }
        }
    }
    return {ids.begin(), ids.end()};
}

} // namespace

void Menus::addExportEntries(QMenu& menu) {
    const CompareState& comparing = m_workbench.comparing();
    const auto sessions = [this, &comparing] {
        return comparing.isShown() ? sessionsOf(comparing.comparisons()) : m_sidebar.targets();
    };
    const Condition possible = [this, &comparing] {
        return comparing.isShown() ? !comparing.isComparing() && !comparing.comparisons().empty()
                                   : m_workbench.session().isOpen();
    };
    const auto report = [this, &comparing, sessions] {
        if (comparing.isShown()) {
            askToExportReport(m_bar, m_workbench, comparing.comparisons());
        } else {
            askToExportReport(m_bar, m_workbench, sessions());
        }
    };
    const auto bundle = [this, sessions](bool withVideos) {
        return [this, sessions, withVideos] {
            askToExportBundle(m_bar, m_workbench, sessions(), withVideos);
        };
    };
    add(menu, tr("Export a report…"), {Qt::CTRL | Qt::Key_P}, report, possible);
    add(menu, tr("Export a bundle…"), {}, bundle(false), possible);
    add(menu, tr("Export a bundle with videos…"), {}, bundle(true), possible);
    addChartMenus(menu, *m_bar.window(), m_workbench);
}

} // namespace framelens::ui
