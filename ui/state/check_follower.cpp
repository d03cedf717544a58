#include "ui/state/check_follower.h"

#include "framelens/app/check_bundle.h"
#include "ui/state/compare_state.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {

CheckFollower::CheckFollower(Workbench& workbench) : m_workbench(workbench) {
    LibraryState& library = workbench.library();
    connect(&library, &LibraryState::sessionsChanged, this, &CheckFollower::look);
    connect(&library, &LibraryState::imported, this, &CheckFollower::look);
}

void CheckFollower::look() {
    m_looking.submit(
        [library = m_workbench.store()](const Task&) { return app::takeCheckToShow(library); },
        [this](std::optional<app::CheckToShow> check) {
            if (check) {
                m_found = std::make_shared<const app::CheckToShow>(std::move(*check));
            }
            const auto isListed = [this](SessionId id) {
                return m_workbench.library().find(id) != nullptr;
            };
            if (m_found && std::ranges::all_of(m_found->baseline, isListed) &&
                std::ranges::all_of(m_found->candidate, isListed)) {
                show(*std::exchange(m_found, nullptr));
            }
        },
        [](const QString&) {}); // The import, or the library's list, says what is wrong.
}

void CheckFollower::show(const app::CheckToShow& check) {
    CompareState& comparing = m_workbench.comparing();
    m_workbench.status().reportRemark(toQt(check.verdict));
    if (check.baseline.empty()) {
        const app::RunValue* typical = check.place ? check.place->candidate.typical() : nullptr;
        const app::RunValue run = typical ? *typical : app::RunValue();
        comparing.showRun(check.candidate.at(run.member), run);
        return;
    }
    // Not as groups: the library may have other runs of these versions, which were not judged.
    std::vector<SideChoice> sides{{check.baseline}, {check.candidate}};
    for (SideChoice& side : sides) {
        std::ranges::sort(side.sessions);
    }
    comparing.setSides(std::move(sides));
    if (check.place) {
        Q_EMIT comparing.rowRequested(check.place->subject, check.place->quantity.key);
    }
    comparing.setShown(true);
    comparing.compareAgain();
}

} // namespace framelens::ui
