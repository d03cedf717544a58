#include "src/cli/measuring.h"

#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/session_text.h"

namespace framelens::cli {

Parameters measuringParameters() {
    return choiceParameters() + rangeParameters();
}

void printMeasured(const Invocation& call, Session session, const Task& task) {
    requireFrameLog(call.arguments, rangeParameters(), session);
    session.annotations.choices = choicesFor(call.arguments, session);
    app::Review review = app::review(session, task);
    if (review.timeline) {
        if (const auto range = rangeOf(call.arguments, *review.timeline->stream)) {
            app::narrowReview(review, *range);
        }
    }
    call.console.warn(review.warnings);
    call.console.print(call.wantsJson() ? reviewJson(session, review).text()
                                        : reviewText(session, review));
}

} // namespace framelens::cli
