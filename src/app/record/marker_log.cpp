#include "src/app/record/marker_log.h"

#include "framelens/core/files.h"
#include "framelens/core/text.h"

#include <fmt/core.h>

namespace framelens::app {

using namespace std::chrono_literals;

namespace {

/// The space before what looks like a formula keeps it text in a spreadsheet; import trims it.
std::string cellOf(std::string_view text) {
    std::string cell = text.find_first_of("=+-@") == 0 ? "\" " : "\"";
    for (const char c : text) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell + '"';
}

} // namespace

void MarkerLog::mark(std::string_view name, Nanos now) {
    m_markers = markers(now);
    std::string line(name);
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
    m_isOpen = !trimmed(line).empty();
    if (m_isOpen) {
        const Nanos start = m_markers.empty() ? now : std::max(now, m_markers.back().range.end);
        m_markers.push_back({{start, start}, std::string(trimmed(line))});
    }
}

void MarkerLog::rewindTo(Nanos now) {
    constexpr Nanos jitter = 500ms;
    for (Marker& marker : m_markers) {
        if (marker.range.end > now + jitter) {
            marker.range = {std::min<Nanos>(marker.range.start, now - 1ms), now};
        }
    }
}

std::vector<Marker> MarkerLog::markers(Nanos now) const {
    std::vector<Marker> markers = m_markers;
    if (m_isOpen) {
        TimeRange& range = markers.back().range;
        range.end = std::max<Nanos>(now, range.start + 1ms);
    }
    return markers;
}

void writeMarkers(const std::filesystem::path& folder, const std::vector<Marker>& markers) {
    std::string text = "name,start_s,end_s\n";
    for (const Marker& marker : markers) {
        text += fmt::format("{},{:.6f},{:.6f}\n", cellOf(marker.name),
                            toSeconds(marker.range.start), toSeconds(marker.range.end));
    }
    replaceFile(folder / "markers.csv", Bytes(text.begin(), text.end()));
}

} // namespace framelens::app
