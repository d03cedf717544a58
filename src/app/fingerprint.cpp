#include "src/app/fingerprint.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <memory>
#include <new>
#include <type_traits>

namespace framelens::app {
namespace {

/// Its bytes are all value and no padding.
template <typename T>
concept Plain = std::has_unique_object_representations_v<T> || std::is_same_v<T, double>;

/// Lists go in after their length, so that no two contents give the same bytes.
class Hasher {
public:
    Hasher() {
        if (!m_state) {
            throw std::bad_alloc();
        }
        XXH3_128bits_reset(m_state.get());
    }

    template <typename... Parts>
    void add(const Parts&... parts) {
        (addOne(parts), ...);
    }

    std::string digest() const {
        const XXH128_hash_t hash = XXH3_128bits_digest(m_state.get());
        return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
    }

private:
    template <Plain T>
    void addOne(const T& value) {
        XXH3_128bits_update(m_state.get(), &value, sizeof(T));
    }

    template <typename List>
        requires Plain<typename List::value_type>
    void addOne(const List& list) {
        addOne(std::uint64_t{list.size()});
        XXH3_128bits_update(m_state.get(), list.data(),
                            list.size() * sizeof(typename List::value_type));
    }

    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> m_state{XXH3_createState(),
                                                                     XXH3_freeState};
};

void addCapture(Hasher& hasher, const Capture& capture, const Task& task) {
    // The clock tells apart two runs whose frames are perfectly even.
    hasher.add(capture.clockOrigin.value_or(Nanos::min()), std::uint64_t{capture.streams.size()},
               std::uint64_t{capture.counters.size()});
    for (const Stream& stream : capture.streams) {
        task.checkpoint();
        hasher.add(stream.ends, stream.frameTimes, stream.drawTimes, stream.dropped,
                   stream.jankCauses, stream.lost, stream.fpsReadings.times,
                   stream.fpsReadings.values, stream.samplingStart, stream.refresh);
    }
    for (const Counter& counter : capture.counters) {
        task.checkpoint();
        hasher.add(counter.readings.times, counter.readings.values);
    }
}

void addActivity(Hasher& hasher, const Activity& activity) {
    hasher.add(activity.layoutNodes.times, activity.layoutNodes.values, activity.downloads,
               std::uint64_t{activity.counters.size()});
    for (const Counter& counter : activity.counters) {
        hasher.add(counter.readings.times, counter.readings.values);
    }
}

} // namespace

std::string contentFingerprint(const SessionContent& content, const Task& task) {
    const Session& session = content.session;
    Hasher hasher;
    hasher.add(session.video ? session.video->fingerprint : std::string(), session.screenshotTimes,
               std::uint64_t{session.annotations.markers.size()});
    for (const Marker& marker : session.annotations.markers) {
        hasher.add(marker.name, marker.range, marker.excluded);
    }
    for (std::size_t i = 0; i < session.screenshotTimes.size(); ++i) {
        task.checkpoint();
        hasher.add(content.screenshot(i));
    }
    for (const ReportedRun& run : session.origin.reported) {
        hasher.add(run.name, std::uint64_t{run.values.size()});
        for (const auto& [key, value] : run.values) {
            hasher.add(key, value);
        }
    }
    if (session.origin.failedRuns > 0) {
        hasher.add(static_cast<std::uint64_t>(session.origin.failedRuns));
    }
    if (session.activity) {
        addActivity(hasher, *session.activity);
    }
    if (session.capture) {
        addCapture(hasher, *session.capture, task);
    }
    return hasher.digest();
}

} // namespace framelens::app
