#include "src/importers/traces/frame_timeline.h"

#include "src/importers/traces/perfetto_packets.h"

#include <protozero/pbf_reader.hpp>

#include <unordered_map>
#include <utility>

namespace framelens::importers {
namespace {

// Field numbers and values of Perfetto's protos.
namespace packet {
constexpr int processTree = 2, clockSnapshot = 6, timestamp = 8, sequence = 10, trackEvent = 11,
              previousLost = 42, systemInfo = 45, clock = 58, frameTimeline = 76;
}
namespace event {
constexpr int expectedDisplay = 1, actualDisplay = 2, actualSurface = 4, end = 5, cookie = 1;
}
namespace display {
constexpr int token = 2, presentType = 4, jankMask = 7;
}
namespace surface {
constexpr int displayToken = 3, pid = 4, layer = 5, presentType = 6, jankMask = 9, isBuffer = 11;
}
constexpr std::int64_t presentedLate = 2, presentDropped = 4;
constexpr std::int64_t wallClock = 1, monotonicClock = 3, bootClock = 6;

/// The fields of one message. One of an unexpected type is absent.
class Message {
public:
    explicit Message(std::string_view bytes) {
        for (protozero::pbf_reader reader(bytes.data(), bytes.size()); reader.next();) {
            const auto id = static_cast<int>(reader.tag());
            if (reader.wire_type() == protozero::pbf_wire_type::varint) {
                m_numbers.emplace_back(id, reader.get_int64());
            } else if (reader.wire_type() == protozero::pbf_wire_type::length_delimited) {
                const auto view = reader.get_view();
                m_parts.emplace_back(id, std::string_view(view.data(), view.size()));
            } else {
                reader.skip();
            }
        }
    }

    std::optional<std::int64_t> number(int id) const { return first(m_numbers, id); }
    std::optional<std::string_view> part(int id) const { return first(m_parts, id); }

    /// Nothing beyond 2^61, so that times can be added and subtracted.
    std::optional<Nanos> time(int id) const {
        const auto value = number(id);
        return value && *value >= 0 && *value < std::int64_t{1} << 61 ? std::optional(Nanos{*value})
                                                                      : std::nullopt;
    }

    std::vector<Message> all(int id) const {
        std::vector<Message> found;
        for (const auto& [field, bytes] : m_parts) {
            if (field == id) {
                found.emplace_back(bytes);
            }
        }
        return found;
    }

private:
    template <typename Value>
    static std::optional<Value> first(const std::vector<std::pair<int, Value>>& fields, int id) {
        const auto found = std::ranges::find(fields, id, &std::pair<int, Value>::first);
        return found == fields.end() ? std::nullopt : std::optional(found->second);
    }

    std::vector<std::pair<int, std::int64_t>> m_numbers;
    std::vector<std::pair<int, std::string_view>> m_parts;
};

class Decoder {
public:
    void take(const Message& fields) {
        if (const auto writer = m_writers.find(fields.number(packet::sequence).value_or(0));
            writer != m_writers.end() && fields.number(packet::previousLost).value_or(0) != 0) {
            writer->second.hasLostPackets = true;
        }
        const auto time = fields.time(packet::timestamp);
        if (const auto bytes = fields.part(packet::frameTimeline); bytes && time) {
            m_timeline.isOnBootClock = fields.number(packet::clock) != monotonicClock;
            takeEvent(Message(*bytes), *time,
                      m_writers[fields.number(packet::sequence).value_or(0)]);
        }
        for (const Message& tree : fields.all(packet::processTree)) {
            takeProcesses(tree);
        }
        for (const Message& snapshot : fields.all(packet::clockSnapshot)) {
            takeClocks(snapshot);
        }
        for (const Message& info : fields.all(packet::systemInfo)) {
            m_timeline.buildFingerprint = info.part(2).value_or("");
        }
        m_timeline.hasTrackEvents |= fields.part(packet::trackEvent).has_value();
    }

    FrameTimeline finish() {
        const auto own = m_clocks.find(m_timeline.isOnBootClock ? bootClock : monotonicClock);
        const auto offsetOf = [&](std::int64_t id) -> std::optional<Nanos> {
            const auto other = m_clocks.find(id);
            if (own == m_clocks.end() || other == m_clocks.end()) {
                return std::nullopt;
            }
            return other->second - own->second;
        };
        m_timeline.wallOffset = offsetOf(wallClock);
        m_timeline.monotonicOffset = offsetOf(monotonicClock);
        return std::move(m_timeline);
    }

private:
    struct Writer {
        std::optional<Nanos> lastShown;
        bool hasLostPackets = false;
    };

    struct Open {
        int kind = 0;
        TimelineSlice slice;
        TimelineLayer layer;
    };

    void takeEvent(const Message& fields, Nanos time, Writer& writer) {
        for (const int kind :
             {event::expectedDisplay, event::actualDisplay, event::actualSurface, event::end}) {
            const auto bytes = fields.part(kind);
            if (!bytes) {
                continue;
            }
            const Message details(*bytes);
            const std::int64_t cookie = details.number(event::cookie).value_or(0);
            if (kind != event::end) {
                open(cookie, kind, details, time);
            } else if (auto node = m_open.extract(cookie)) {
                node.mapped().slice.end = time;
                close(node.mapped(), writer);
            }
        }
    }

    void open(std::int64_t cookie, int kind, const Message& details, Nanos time) {
        const bool isSurface = kind == event::actualSurface;
        // A change of position or opacity, as in a window animation, is no frame of the app's.
        if (isSurface && details.number(surface::isBuffer) == 0) {
            return;
        }
        const auto number = [&](int ofSurface, int ofDisplay) {
            return details.number(isSurface ? ofSurface : ofDisplay).value_or(0);
        };
        const std::int64_t presentType = number(surface::presentType, display::presentType);
        m_open[cookie] = {
            kind,
            {.start = time,
             .displayToken = number(surface::displayToken, display::token),
             .jankMask = static_cast<std::uint32_t>(number(surface::jankMask, display::jankMask)),
             .isDropped = presentType == presentDropped,
             .isLate = presentType == presentedLate},
            {details.number(surface::pid).value_or(0),
             std::string(details.part(surface::layer).value_or(""))}};
    }

    void close(const Open& ended, Writer& writer) {
        const TimelineSlice& slice = ended.slice;
        if (ended.kind == event::actualSurface) {
            m_timeline.layers[ended.layer].push_back(slice);
        } else if (ended.kind == event::expectedDisplay) {
            m_timeline.expectedPresents.push_back(slice.end);
        } else if (!slice.isDropped && slice.end >= slice.start) {
            m_timeline.displayFrames[slice.displayToken] = slice;
            if (std::exchange(writer.hasLostPackets, false) && writer.lastShown) {
                m_timeline.holes.push_back({*writer.lastShown, slice.end});
            }
            writer.lastShown = slice.end;
        }
    }

    /// A new app is first listed under the name of the process that it was forked from.
    void takeProcesses(const Message& tree) {
        for (const Message& process : tree.all(1)) {
            const std::string_view name = process.part(3).value_or("");
            if (!name.empty() && !name.starts_with("zygote") && !name.starts_with("usap") &&
                name != "<pre-initialized>") {
                m_timeline.processNames[process.number(1).value_or(0)] = name;
            }
        }
    }

    void takeClocks(const Message& snapshot) {
        std::map<std::int64_t, Nanos> clocks;
        for (const Message& clock : snapshot.all(1)) {
            if (const auto time = clock.time(2)) {
                clocks[clock.number(1).value_or(0)] = *time;
            }
        }
        if (m_clocks.empty() && clocks.contains(bootClock) && clocks.contains(monotonicClock)) {
            m_clocks = std::move(clocks);
        }
    }

    FrameTimeline m_timeline;
    std::unordered_map<std::int64_t, Open> m_open; ///< By cookie.
    std::map<std::int64_t, Writer> m_writers;      ///< By packet sequence.
    std::map<std::int64_t, Nanos> m_clocks;
};

} // namespace

FrameTimeline readFrameTimeline(Faults& faults, const Task& task) {
    Decoder decoder;
    forEachPerfettoPacket(faults, task,
                          [&](std::string_view bytes) { decoder.take(Message(bytes)); });
    return decoder.finish();
}

} // namespace framelens::importers
