#include "ui/picker/runs/run_order.h"

namespace framelens::ui {

std::vector<app::Run> RunOrder::arranged(const std::string& baseName,
                                         const std::vector<app::Run>& runs) {
    const auto keyOf = [&baseName](const app::Run& run) {
        return Key(run.session, run.scene ? run.scene->name : baseName);
    };
    std::map<Key, const app::Run*> current;
    std::vector<app::Run> ordered;
    for (const app::Run& run : runs) {
        current[keyOf(run)] = &run;
        app::Run& arrived = m_onArrival.try_emplace(keyOf(run), run).first->second;
        if (run.scene && run.scene->status == SceneStatus::Proposed) {
            arrived = run;
        }
        ordered.push_back(arrived);
    }
    app::sortForReview(ordered);
    for (app::Run& run : ordered) {
        run = *current.at(keyOf(run));
    }
    return ordered;
}

} // namespace framelens::ui
