#pragma once

#include "framelens/importers/frame_journal.h"
#include "src/importers/formats/framestats_row.h"
#include "src/importers/frames/uptime_log.h"
#include "src/importers/text/line_reader.h"

#include <deque>

// The frame log of a recording: the rows of the phone's dumps, among notes by the recorder.
namespace framelens::importers {

/// How the notes begin.
namespace note {
inline constexpr std::string_view start = "# start ";   ///< Session time 0.
inline constexpr std::string_view layer = "# layer ";   ///< Whose rows follow.
inline constexpr std::string_view window = "# window "; ///< The same, for the UI toolkit's.
inline constexpr std::string_view hole = "# hole";      ///< Frames may be missing before the next.
inline constexpr std::string_view still = "# still until ";
/// For how long in all the layer was seen still since the last frame, with breaks in the watch.
inline constexpr std::string_view seenStill = "# seen still for ";
inline constexpr std::string_view lost = "# lost until ";
} // namespace note

std::string_view journalBanner(DumpKind kind);
bool isJournal(std::string_view text, DumpKind kind);

class JournalReader {
public:
    JournalReader(DumpKind kind, Faults& faults) : m_kind(kind), m_faults(faults) {}

    void addLine(std::string_view line, LineNumber number);

    std::size_t frameCount() const { return m_frameCount; }
    void keepLatest(Nanos length);

    /// A stream for each layer with its recreations, and one for all the toolkit's windows; the
    /// busiest is first. Refuses a log without frames.
    Reading reading() const;

private:
    struct Layer {
        std::string name;
        bool isAppWindow = false;
        std::size_t frames = 0;
        TimeRange ids; ///< Of its first and last frame.
    };

    /// The frames of one stream.
    struct Track {
        std::string key; ///< The layer's lasting name; empty for the toolkit's windows.
        const Layer* busiest = nullptr;
        std::size_t rows = 0; ///< Also those that are no longer kept.
        std::vector<PolledFrame> frames;
    };

    void addNote(std::string_view line);
    void addFrame(PolledFrame frame);
    std::vector<Track> tracks() const;
    Stream framesAsStream(const Track& track, Reading& reading) const;
    void addOpening(Stream& stream, Profile profile, bool wasStill) const;
    void addEnd(Stream& stream, Profile profile) const;
    void warnOfHoles(const Stream& stream) const;
    void warnOfStillness(Nanos origin) const;
    void describeLayers(Reading& reading) const;
    TimeRange stillSinceLastFrame() const;

    DumpKind m_kind;
    Faults& m_faults;
    std::optional<FramestatsColumns> m_columns;
    Nanos m_period{};
    UptimeLog m_uptime;
    std::optional<Nanos> m_start;
    std::vector<Layer> m_layers;
    std::deque<PolledFrame> m_frames;
    std::size_t m_frameCount = 0;
    bool m_afterHole = false;
    Nanos m_stillUntil{}; ///< Since the last frame, like `m_lostUntil`.
    Nanos m_lostUntil{};
    Nanos m_seenStill{};
    bool m_opensStill = false;
    Nanos m_firstId{};
    TimeRange m_stillBeforeHole; ///< The longest that is worth a warning.
};

Reading readJournal(LineReader& lines, DumpKind kind);

} // namespace framelens::importers
