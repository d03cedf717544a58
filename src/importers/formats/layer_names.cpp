#include "src/importers/formats/layer_names.h"

#include "framelens/core/text.h"
#include "framelens/importers/layer_list.h"
#include "src/importers/text/encoding.h"

#include <fmt/core.h>

namespace framelens::importers {
namespace {

/// The layer that an echoed command line asks for.
std::optional<std::string> echoedLayer(std::string_view line) {
    constexpr std::string_view option = "--latency ";
    const std::size_t at = line.find(option);
    if (at == line.npos) {
        return std::nullopt;
    }
    line.remove_prefix(at + option.size());
    std::string name = toUtf8(line.substr(0, line.find(" >")));
    std::erase_if(name, [](char c) { return c == '"' || c == '\'' || c == '\\'; });
    return std::string(trimmed(name));
}

void addOnce(std::vector<std::string>& names, const std::string& name) {
    constexpr std::size_t mostNames = 2000;
    if (!name.empty() && names.size() < mostNames && std::ranges::count(names, name) == 0) {
        names.push_back(name);
    }
}

std::string rateText(const Stream& stream) {
    Nanos drawn{};
    for (const Nanos time : stream.frameTimes) {
        drawn += time;
    }
    const double fps = static_cast<double>(stream.ends.size()) / toSeconds(drawn);
    return fmt::format("\"{}\" at {} FPS", stream.name, numberText(fps, 1));
}

} // namespace

void LayerNames::addText(std::string_view line, LineNumber number) {
    if (const std::optional<std::string> echoed = echoedLayer(line)) {
        m_current = nameIn(*echoed, number);
        m_listedInARow = 0;
        m_isInWholeList = false;
    } else if (line.find("--list") != line.npos) {
        m_isInWholeList = true;
    } else if (looksLikeLayer(line)) {
        m_lastListed = nameIn(toUtf8(line), number);
        ++m_listedInARow;
    }
}

void LayerNames::beginDump() {
    if (m_listedInARow == 1 && !m_isInWholeList) {
        m_current = m_lastListed;
    }
    m_listedInARow = 0;
    m_isInWholeList = false;
    addOnce(m_dumped, m_current);
}

std::string LayerNames::nameIn(std::string_view line, LineNumber number) {
    const std::optional<std::string> name = layerNameIn(line);
    if (!name) {
        if (!m_unknownShape) {
            m_unknownShape = fmt::format("Line {} gives a layer in a shape that is not known, so "
                                         "all of it is taken as the name: {}",
                                         number, trimmed(line));
        }
        return std::string(trimmed(line));
    }
    addOnce(m_known, *name);
    return *name;
}

std::string LayerNames::remedy() const {
    const std::optional<std::string> surface = likeliestSurface(m_known);
    if (surface && std::ranges::count(m_dumped, *surface) == 0) {
        return fmt::format("Of the layers from --list, try \"{}\", in quotes.", *surface);
    }
    return "List the layers with \"adb shell dumpsys SurfaceFlinger --list\" and pass the whole "
           "name in quotes, without any RequestedLayerState{ and what follows its #number; from "
           "Android 12, a game's frames are in the one marked (BLAST).";
}

void LayerNames::describe(Reading& reading) const {
    const std::vector<Stream>& streams = reading.capture.streams;
    std::string empty;
    for (const std::string& name : m_dumped) {
        if (std::ranges::count(streams, name, &Stream::name) == 0) {
            addToList(empty, name, "; ");
        }
    }
    reading.addFact("Layers without frames", empty);
    if (m_unknownShape) {
        m_faults.warn(*m_unknownShape);
    }
    warnOfRivals(streams);
    const std::optional<std::string> surface = likeliestSurface(m_known);
    if (surface && !m_dumped.empty() && std::ranges::count(m_dumped, *surface) == 0) {
        m_faults.warn(fmt::format("The layer list has \"{}\", which was not dumped. A game's or a "
                                  "video's frames are there, and in none of these figures.",
                                  *surface));
    }
}

void LayerNames::warnOfRivals(const std::vector<Stream>& streams) const {
    constexpr std::size_t mostNamed = 4;
    std::string rates;
    std::size_t count = 0;
    for (const Stream& stream : streams) {
        if (stream.span().overlaps(streams.front().span()) && ++count <= mostNamed) {
            addToList(rates, rateText(stream));
        }
    }
    if (count > 1) {
        m_faults.warn(fmt::format("{} layers drew at the same time: {}. Each is a stream of its "
                                  "own, and the figures are of one.",
                                  count, rates));
    }
}

} // namespace framelens::importers
