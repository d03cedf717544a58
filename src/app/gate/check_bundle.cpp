#include "framelens/app/check_bundle.h"

#include "framelens/app/side_loads.h"
#include "framelens/app/video.h"
#include "framelens/core/scratch_folder.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace framelens::app {
namespace {

using nlohmann::json;

constexpr const char* coverKey = "check_to_show";

/// Sessions are named by fingerprint, since they get other ids in each library.
struct Cover {
    std::string verdict;
    std::vector<std::string> baseline;
    std::vector<std::string> candidate;
    std::string metric;
    bool isOfSession = false; ///< And not of a marker or scene.
    std::string name;
    std::string scenario;
    std::string device;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cover, verdict, baseline, candidate, metric, isOfSession, name,
                                   scenario, device)

std::vector<std::string> fingerprintsOf(const Side& side) {
    std::vector<std::string> fingerprints(side.members.size());
    std::ranges::transform(side.members, fingerprints.begin(),
                           [](const Member& member) { return member.record.fingerprint; });
    return fingerprints;
}

std::string coverOf(const GateResult& result) {
    const Finding worst = result.worstFirst().front();
    const Cover cover{
        .verdict = fmt::format("{} ({}), checked on {}.\n{} [{}]: {}", gateTitle(result),
                               gateTally(result), dateText(result.date), ruleText(worst.rule),
                               placeText(worst), worst.message),
        .baseline = result.baseline ? fingerprintsOf(*result.baseline) : std::vector<std::string>(),
        .candidate = fingerprintsOf(*result.candidate),
        .metric = worst.rule.quantity.key,
        .isOfSession = worst.subject.kind == Subject::Kind::Session,
        .name = worst.subject.name,
        .scenario = worst.subject.scenario,
        .device = worst.subject.device};
    return json(cover).dump(-1, ' ', false, json::error_handler_t::replace);
}

/// None for what a newer FrameLens may have written; the sessions are worth having without it.
std::optional<Cover> parsedCover(const std::string& text) {
    try {
        return json::parse(text).get<Cover>();
    } catch (const json::exception&) {
        return std::nullopt;
    }
}

/// A row names its scenario and device only if the sides hold several.
bool isPlaceOf(const Cover& cover, const Measured& row) {
    const Subject& subject = row.subject;
    return row.quantity.key == cover.metric && subject.name == cover.name &&
           (subject.kind == Subject::Kind::Session) == cover.isOfSession &&
           (subject.scenario.empty() || subject.scenario == cover.scenario) &&
           (subject.device.empty() || subject.device == cover.device);
}

std::vector<SessionId> storedAmong(const store::Library& library,
                                   const std::vector<std::string>& fingerprints) {
    std::vector<SessionId> ids;
    for (const std::string& fingerprint : fingerprints) {
        if (const std::optional<SessionId> id = library.find(fingerprint)) {
            ids.push_back(*id);
        }
    }
    return ids;
}

/// `videos` keeps a video that was unpacked for the member.
SessionId storeCopy(store::Library& library, const Member& member,
                    std::vector<std::shared_ptr<const Video>>& videos, const Task& task) {
    OpenSession open = member.open(task.part(0, 0.2));
    store::NewSession copy{{std::move(open.session), std::move(open.screenshot)},
                           member.record.fingerprint,
                           member.record.figures};
    const Session& session = copy.content.session;
    if (session.video && !videoFileProblem(*session.video)) {
        videos.push_back(session.video);
        copy.analysis = analyseVideo(
            session.video->path, {.dedup = session.view.dedup, .thumbnails = true, .trace = true},
            task.part(0.2, 1));
    }
    const SessionId id = library.add(copy).id;
    library.saveLoads(id, member.record.loads);
    return id;
}

} // namespace

BundleReport exportCheck(const GateResult& result, store::Library* library,
                         const std::filesystem::path& file, bool withVideos, const Task& task) {
    Side runs = result.baseline ? *result.baseline : Side();
    std::ranges::copy(result.candidate->members, std::back_inserter(runs.members));
    // Without the videos, whoever opens the bundle could not measure the loads.
    measureSideLoads({&runs, 1}, library, task.part(0, 0.4));
    scoreSide(runs, {}); // Scores mean nothing in another library.

    const BundleOptions options{.videos = withVideos, .cover = coverOf(result)};
    std::vector<SessionId> ids(runs.members.size());
    std::ranges::transform(runs.members, ids.begin(),
                           [](const Member& member) { return member.record.id; });
    if (std::ranges::count(ids, SessionId{}) == 0) {
        return exportBundle(*library, ids, file, options, task.part(0.4, 1));
    }
    const ScratchFolder folder(file);
    store::Library copies(folder.path() / "runs.framelens");
    std::vector<std::shared_ptr<const Video>> videos;
    const double share = 0.4 / static_cast<double>(ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const double done = 0.4 + share * static_cast<double>(i);
        ids[i] = storeCopy(copies, runs.members[i], videos, task.part(done, done + share));
    }
    return exportBundle(copies, ids, file, options, task.part(0.8, 1));
}

void keepCheckToShow(store::Library& library, const std::string& cover) {
    if (parsedCover(cover)) {
        library.reviseSettings([&](store::Settings& settings) { settings[coverKey] = cover; });
    }
}

std::optional<CheckToShow> takeCheckToShow(const std::shared_ptr<store::Library>& library) {
    const std::optional<Cover> cover = parsedCover(library->setting(coverKey));
    if (!cover) {
        return std::nullopt;
    }
    CheckToShow check{cover->verdict, storedAmong(*library, cover->baseline),
                      storedAmong(*library, cover->candidate)};
    if (check.candidate.empty() || check.baseline.size() < cover->baseline.size() ||
        check.candidate.size() < cover->candidate.size()) {
        return std::nullopt;
    }
    library->reviseSettings([](store::Settings& settings) { settings.erase(coverKey); });
    const Side candidate = storedSide(library, check.candidate);
    for (Measured& row : pairRuns(storedSide(library, check.baseline), candidate)) {
        if (isPlaceOf(*cover, row)) {
            check.place = std::move(row);
        }
    }
    return check;
}

} // namespace framelens::app
