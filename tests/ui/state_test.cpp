#include "framelens/core/error.h"
#include "tests/support/catch.h"
#include "ui/library/session_rows.h"
#include "ui/state/job_queue.h"
#include "ui/state/viewport.h"

#include <QCoreApplication>

#include <latch>
#include <random>

using namespace framelens;
using namespace framelens::ui;
using namespace std::chrono_literals;

namespace {

/// Submits jobs 1 to 3, the later two while the first is running, and returns those that arrive.
std::vector<int> resultsUnder(JobQueue::Policy policy) {
    std::latch begun(1);
    std::latch released(1);
    std::vector<int> results;
    JobQueue queue(policy);
    const auto keep = [&](int result) { results.push_back(result); };
    queue.submit(
        [&](const Task&) {
            begun.count_down();
            released.wait();
            return 1;
        },
        keep);
    begun.wait();
    queue.submit([](const Task&) { return 2; }, keep);
    queue.submit([](const Task&) { return 3; }, keep);
    released.count_down();
    queue.finish();
    QCoreApplication::sendPostedEvents();
    CHECK_FALSE(queue.isBusy());
    return results;
}

SessionSummary sessionOf(int id, Labels labels) {
    return {.id = SessionId{id}, .labels = std::move(labels), .format = "video"};
}

std::string titles(const std::vector<SessionRow>& rows) {
    QStringList all;
    for (const SessionRow& row : rows) {
        all << (row.isHeading() ? "#" + row.title : row.title);
    }
    return all.join('|').toStdString();
}

} // namespace

TEST_CASE("a queue's policy decides which results arrive") {
    CHECK(resultsUnder(JobQueue::Policy::Append) == std::vector{1, 2, 3});
    CHECK(resultsUnder(JobQueue::Policy::SkipWaiting) == std::vector{1, 3});
    CHECK(resultsUnder(JobQueue::Policy::Supersede) == std::vector{3});
}

TEST_CASE("a failed job reports its message, and a cancelled one nothing") {
    JobQueue queue(JobQueue::Policy::Append);
    std::string seen;
    QObject::connect(&queue, &JobQueue::failed,
                     [&](const QString& message) { seen += message.toStdString(); });
    const auto fail = [](const Task&) { throw Error({.file = "a.csv", .cause = "It is empty."}); };
    queue.submit(fail, [&] { seen += "done"; });
    queue.finish();
    queue.cancelAll();
    queue.submit(fail, [&] { seen += "done"; });
    queue.finish();
    QCoreApplication::sendPostedEvents();
    CHECK(seen == "a.csv: It is empty.");
}

TEST_CASE("zooming keeps the moment under the pointer in place") {
    Viewport view;
    view.reset({}, {0s, 100s}, 0);
    view.zoom(0.5, 20s);
    CHECK(view.visible() == TimeRange{10s, 60s});
    view.pan(1h);
    CHECK(view.visible() == TimeRange{50s, 100s});
    view.reveal(45s);
    CHECK(view.visible() == TimeRange{45s, 95s});
    view.zoom(3, 50s);
    CHECK(view.visible() == view.span());
}

TEST_CASE("no series of moves takes the view outside the session") {
    std::mt19937 random(7);
    const auto moment = [&] {
        return fromSeconds(std::uniform_real_distribution(-50., 150.)(random));
    };
    const TimeRange span{2s, 100s};
    Viewport view;
    view.reset({}, span, 0);
    for (int move = 0; move < 500; ++move) {
        view.zoom(std::exp(std::uniform_real_distribution(-4.0, 3.0)(random)), moment());
        view.pan(moment() / 10);
        view.setSelection(TimeRange{moment(), moment()});
        REQUIRE(view.visible().clippedTo(span) == view.visible());
        REQUIRE(view.visible().length() >= 20ms);
        const TimeRange selection = view.selection().value_or(span);
        REQUIRE((!selection.empty() && selection.clippedTo(span) == selection));
    }
}

TEST_CASE("the sidebar groups sessions, newest version first, and searches every label") {
    const std::vector sessions{
        sessionOf(1, {.name = "a", .app = "Shop", .version = "1.9", .scenario = "Launch"}),
        sessionOf(2, {.name = "loose.csv", .tags = {"nightly"}}),
        sessionOf(3, {"c", "Shop", "1.10", "Pixel 8", "Launch", {"ci", "nightly"}}),
        sessionOf(4, {.name = "d", .app = "Atlas"})};
    CHECK(titles(sessionRows(sessions, Grouping::App, "")) ==
          "#Atlas|d|#Shop|1.10 · Launch|1.9 · Launch|#No app|loose.csv");
    CHECK(titles(sessionRows(sessions, Grouping::App, " PIXEL  shop")) == "#Shop|1.10 · Launch");
    CHECK(titles(sessionRows(sessions, Grouping::Tag, "nightly")) ==
          "#ci|Shop 1.10 · Launch|#nightly|loose.csv|Shop 1.10 · Launch");
    CHECK(sessionRows(sessions, Grouping::Device, "absent").empty());
}

TEST_CASE("the sidebar says when a time is only proposed, and shows none that is excluded") {
    SessionSummary session = sessionOf(1, {.name = "run"});
    session.length = 5s;
    session.scenes = {{.name = "Launch", .endTime = 1412ms, .status = SceneStatus::Proposed}};
    const auto shown = [&] {
        const SessionRow row = sessionRows({session}, Grouping::App, "").back();
        return (row.value + '|' + row.aside).toStdString();
    };
    CHECK(shown() == "1,412 ms|proposed");
    session.scenes[0].status = SceneStatus::Confirmed;
    CHECK(shown() == "1,412 ms|0:05");
    session.scenes[0].status = SceneStatus::Excluded;
    CHECK(shown() == "|excluded");
}
