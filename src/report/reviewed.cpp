#include "src/report/reviewed.h"

namespace framelens::report {

Reviewed reviewed(const app::Member& member, const Task& task) {
    app::OpenSession open = member.open(task.part(0, 0.5));
    // Someone may have edited a stored session since: its charts must match the side's figures.
    open.session.annotations = member.record.annotations;
    open.session.id = member.record.id;
    app::Review review = app::review(open.session, task.part(0.5, 1));
    return {std::move(open), std::move(review), member.record};
}

void forEachSession(const app::Side& side, const Task& task,
                    const std::function<void(const Reviewed&)>& visit) {
    const double share = 1 / static_cast<double>(side.members.size());
    double done = 0;
    for (const app::Member& member : side.members) {
        visit(reviewed(member, task.part(done, done + share)));
        done += share;
    }
}

} // namespace framelens::report
