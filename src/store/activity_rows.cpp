#include "src/store/activity_rows.h"

#include "src/store/counter_rows.h"
#include "src/store/damage.h"

namespace framelens::store {
namespace {

constexpr const char* activityPrefix = "activity/";

void packDownloads(Columns& columns, const std::vector<Download>& downloads) {
    std::vector<Nanos> starts;
    std::vector<Nanos> ends;
    std::vector<std::int64_t> bytes;
    for (const Download& download : downloads) {
        starts.push_back(download.range.start);
        ends.push_back(download.range.end);
        bytes.push_back(download.bytes);
    }
    columns.put("downloads/starts", starts);
    columns.put("downloads/ends", ends);
    columns.put("downloads/bytes", bytes);
}

std::vector<Download> unpackDownloads(const Columns& columns) {
    const auto starts = columns.get<Nanos>("downloads/starts");
    const auto ends = columns.get<Nanos>("downloads/ends");
    const auto bytes = columns.get<std::int64_t>("downloads/bytes");
    requireIntact(starts.size() == ends.size() && ends.size() == bytes.size(), unevenColumns);
    std::vector<Download> downloads(starts.size());
    for (std::size_t i = 0; i < downloads.size(); ++i) {
        downloads[i] = {{starts[i], ends[i]}, bytes[i]};
    }
    return downloads;
}

} // namespace

Columns packActivity(const Activity& activity) {
    Columns columns;
    for (std::size_t i = 0; i < activity.counters.size(); ++i) {
        packSeries(columns, counterPrefix(i), activity.counters[i].readings, {});
    }
    packSeries(columns, "layout_nodes/", activity.layoutNodes, {});
    packDownloads(columns, activity.downloads);
    return columns;
}

void insertActivity(Connection& db, SessionId id, const Activity& activity,
                    const Columns& columns) {
    db.run("INSERT INTO activities (session_id, traffic_format, traffic_resolution_ns) "
           "VALUES (?, ?, ?)",
           {id, activity.trafficFormat, activity.trafficResolution});
    insertCounters(db, id, activity.counters);
    columns.write(db, id, activityPrefix);
}

std::shared_ptr<const Activity> readActivity(Connection& db, SessionId id) {
    auto activity = std::make_shared<Activity>();
    bool hasCapture = false;
    if (!db.query("SELECT traffic_format, traffic_resolution_ns, "
                  "session_id IN (SELECT session_id FROM captures) "
                  "FROM activities WHERE session_id = ?",
                  {id})
             .next(activity->trafficFormat, activity->trafficResolution, hasCapture)) {
        return nullptr;
    }
    const Columns columns = Columns::read(db, id, activityPrefix);
    if (!hasCapture) {
        activity->counters = readCounters(db, id, columns);
    }
    activity->layoutNodes = unpackSeries(columns, "layout_nodes/");
    activity->downloads = unpackDownloads(columns);
    return activity;
}

} // namespace framelens::store
