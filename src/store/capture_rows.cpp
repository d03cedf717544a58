#include "src/store/capture_rows.h"

#include "src/store/counter_rows.h"
#include "src/store/damage.h"

namespace framelens::store {
namespace {

constexpr const char* capturePrefix = "capture/";

std::string streamPrefix(std::size_t position) {
    return "stream/" + std::to_string(position) + "/";
}

/// The time between each frame's start and the end of the one before. It is stored in place of the
/// ends, being zero except after a lost stretch.
std::vector<Nanos> gapsBetweenFrames(const Stream& stream) {
    std::vector<Nanos> gaps(stream.ends.size());
    Nanos previousEnd{};
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        gaps[i] = stream.ends[i] - stream.frameTimes.at(i) - previousEnd;
        previousEnd = stream.ends[i];
    }
    return gaps;
}

std::vector<Nanos> endsOfFrames(std::vector<Nanos> gaps, const std::vector<Nanos>& frameTimes) {
    requireIntact(gaps.size() == frameTimes.size(), unevenColumns);
    Nanos end{};
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        end += gaps[i] + frameTimes[i];
        gaps[i] = end;
    }
    return gaps;
}

/// Ranges and refresh changes are both pairs of times, and are stored one after the other.
template <typename Pair>
std::vector<Nanos> flattened(const std::vector<Pair>& pairs) {
    std::vector<Nanos> times;
    for (const auto& [first, second] : pairs) {
        times.insert(times.end(), {first, second});
    }
    return times;
}

template <typename Pair>
std::vector<Pair> paired(const std::vector<Nanos>& times) {
    requireIntact(times.size() % 2 == 0, unevenColumns);
    std::vector<Pair> pairs;
    for (std::size_t i = 0; i < times.size(); i += 2) {
        pairs.push_back({times[i], times[i + 1]});
    }
    return pairs;
}

void packStream(Columns& columns, const std::string& prefix, const Stream& stream,
                const Task& task) {
    columns.put(prefix + "frame_times", stream.frameTimes, task);
    columns.put(prefix + "gaps", gapsBetweenFrames(stream), task);
    columns.put(prefix + "draw_times", stream.drawTimes, task);
    columns.put(prefix + "dropped", stream.dropped, task);
    columns.put(prefix + "jank_causes", stream.jankCauses, task);
    columns.put(prefix + "lost", flattened(stream.lost), task);
    columns.put(prefix + "refresh", flattened(stream.refresh), task);
    packSeries(columns, prefix + "fps/", stream.fpsReadings, task);
}

void unpackStream(const Columns& columns, const std::string& prefix, Stream& stream) {
    stream.frameTimes = columns.get<Nanos>(prefix + "frame_times");
    stream.ends = endsOfFrames(columns.get<Nanos>(prefix + "gaps"), stream.frameTimes);
    stream.drawTimes = columns.get<Nanos>(prefix + "draw_times");
    stream.dropped = columns.get<std::uint8_t>(prefix + "dropped");
    stream.jankCauses = columns.get<std::uint32_t>(prefix + "jank_causes");
    stream.lost = paired<TimeRange>(columns.get<Nanos>(prefix + "lost"));
    stream.refresh = paired<RefreshChange>(columns.get<Nanos>(prefix + "refresh"));
    stream.fpsReadings = unpackSeries(columns, prefix + "fps/");
    for (const std::size_t size :
         {stream.drawTimes.size(), stream.dropped.size(), stream.jankCauses.size()}) {
        requireIntact(size == 0 || size == stream.ends.size(), unevenColumns);
    }
}

std::vector<Stream> readStreams(Connection& db, SessionId id, const Columns& columns) {
    Query rows = db.query("SELECT position, name, frames, sampling_start_ns FROM streams "
                          "WHERE session_id = ? ORDER BY position",
                          {id});
    std::vector<Stream> streams;
    std::int64_t position = 0;
    std::int64_t frames = 0;
    for (Stream row; rows.next(position, row.name, frames, row.samplingStart);) {
        requireIntact(position == std::ssize(streams), "a stream is missing");
        unpackStream(columns, streamPrefix(position), streams.emplace_back(row));
        requireIntact(frames == std::ssize(streams.back().ends), "frames are missing");
    }
    requireIntact(!streams.empty(), "a capture has no stream");
    return streams;
}

} // namespace

Columns packCapture(const Capture& capture, const Task& task) {
    const auto parts = static_cast<double>(capture.streams.size() + capture.counters.size());
    double done = 0;
    Columns columns;
    for (std::size_t i = 0; i < capture.streams.size(); ++i) {
        packStream(columns, streamPrefix(i), capture.streams[i], task);
        task.report(++done / parts);
    }
    for (std::size_t i = 0; i < capture.counters.size(); ++i) {
        packSeries(columns, counterPrefix(i), capture.counters[i].readings, task);
        task.report(++done / parts);
    }
    return columns;
}

void insertCapture(Connection& db, SessionId id, const Capture& capture, const Columns& columns,
                   const Task& task) {
    db.run("INSERT INTO captures (session_id, default_profile, clock_origin_ns) VALUES (?, ?, ?)",
           {id, profileName(capture.defaultProfile), capture.clockOrigin});
    for (std::size_t i = 0; i < capture.streams.size(); ++i) {
        const Stream& stream = capture.streams[i];
        db.run("INSERT INTO streams (session_id, position, name, frames, sampling_start_ns) "
               "VALUES (?, ?, ?, ?, ?)",
               {id, i, stream.name, stream.ends.size(), stream.samplingStart});
    }
    insertCounters(db, id, capture.counters);
    columns.write(db, id, capturePrefix, task);
}

std::shared_ptr<const Capture> readCapture(Connection& db, SessionId id) {
    auto capture = std::make_shared<Capture>();
    if (!db.query("SELECT default_profile, clock_origin_ns FROM captures WHERE session_id = ?",
                  {id})
             .next(capture->defaultProfile, capture->clockOrigin)) {
        return nullptr;
    }
    const Columns columns = Columns::read(db, id, capturePrefix);
    capture->streams = readStreams(db, id, columns);
    capture->counters = readCounters(db, id, columns);
    return capture;
}

} // namespace framelens::store
