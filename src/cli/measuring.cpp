#include "src/cli/measuring.h"

#include "framelens/report/other_tools.h"
#include "framelens/report/score_json.h"
#include "src/cli/drop_options.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/load_output.h"
#include "src/cli/output/other_tools_text.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/session_text.h"

namespace framelens::cli {
namespace {

Parameters definitionsParameters() {
    return {{"--definitions", Parameter::Flag, "", "Also measure by other tools' definitions"}};
}

} // namespace

Parameters measuringParameters() {
    return choiceParameters() + targetParameters() + rangeParameters() + definitionsParameters();
}

void printMeasured(const Invocation& call, Session session, const Task& task,
                   std::optional<RunNumber> number, const SessionRecord& stored,
                   const app::Population* population) {
    requireFrameLog(call.arguments, rangeParameters() + definitionsParameters(), session);
    session.annotations.choices = choicesFor(call.arguments, session);
    applyTarget(call.arguments, session, session.annotations.choices);
    app::Review review = app::review(session, task);
    if (review.timeline) {
        if (const auto range = rangeOf(call.arguments, *review.timeline->stream)) {
            app::narrowReview(review, *range);
        }
    }
    std::optional<metrics::OtherTools> tools;
    if (call.arguments.has("--definitions")) {
        tools = metrics::measureAsOtherTools(*review.timeline, review.whole.range, task.part(1, 1));
    }
    call.console.warn(review.warnings);
    if (!call.wantsJson()) {
        call.console.print(reviewText(session, review) + savedLoadsText(session, stored.loads) +
                           (tools ? otherToolsText(*tools) : ""));
        return;
    }
    Json json = reviewJson(session, review);
    json.add({{"loads", report::scoredLoadsJson(session, stored, population)},
              {"population", report::populationJson(population)}});
    if (tools) {
        json.add({{"definitions", report::otherToolsJson(*tools)}});
    }
    if (number) {
        json.add({{"run", number->run}, {"run_count", number->count}});
    }
    call.console.print(json.text());
}

} // namespace framelens::cli
