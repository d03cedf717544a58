#include "src/importers/traces/chrome_events.h"

#include "src/importers/text/sample.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <tuple>

namespace framelens::importers {
namespace {

std::optional<Nanos> timeOf(JsonValue event) {
    constexpr double latestMicros = 4e15;
    const double micros = event["ts"].number().value_or(0);
    if (micros <= 0 || micros > latestMicros) {
        return std::nullopt;
    }
    const double whole = std::floor(micros);
    return Nanos{std::llround(whole) * 1000 + std::llround((micros - whole) * 1000)};
}

/// Empty unless it is a web address. The rest of one can hold passwords, tokens and home paths.
std::string hostOf(std::string_view url) {
    if (!url.starts_with("http://") && !url.starts_with("https://")) {
        return {};
    }
    url.remove_prefix(url.find("//") + 2);
    url = url.substr(0, url.find_first_of("/?#\\"));
    url.remove_prefix(url.rfind('@') + 1);
    return std::string(url.ends_with(']') ? url : url.substr(0, url.rfind(':')));
}

std::optional<Bytes> pictureFrom(std::string_view text) {
    namespace iterators = boost::archive::iterators;
    using Decoder =
        iterators::transform_width<iterators::binary_from_base64<std::string_view::iterator>, 8, 6>;
    std::string bytes(text.substr(0, text.find('=')).size() * 3 / 4, '\0');
    try {
        std::copy_n(Decoder(text.begin()), bytes.size(), bytes.begin());
    } catch (const iterators::dataflow_exception&) {
        return std::nullopt;
    }
    return isPicture(bytes) ? std::optional(Bytes(bytes.begin(), bytes.end())) : std::nullopt;
}

class Collector {
public:
    void take(JsonValue event) {
        const std::string_view name = event["name"].text();
        const std::int64_t pid = event["pid"].integer().value_or(0);
        if (name == "process_name") {
            m_found.processes[pid].name = event["args"]["name"].text();
        }
        const std::optional<Nanos> time = timeOf(event);
        if (!time) {
            return;
        }
        m_found.start = std::min(m_found.start.value_or(*time), *time);
        const JsonValue args = event["args"];
        if (name == "BeginFrame" || name == "DrawFrame" || name == "DroppedFrame") {
            takeFrameEvent(name, event, pid, *time);
        } else if (name == "PipelineReporter") {
            takeReporter(event, pid, *time);
        } else if (name == "Screenshot" && args["snapshot"].isText()) {
            if (auto picture = pictureFrom(args["snapshot"].text())) {
                m_found.screenshots.emplace_back(*time, std::move(*picture));
            } else {
                ++m_found.damagedScreenshots;
            }
        } else if (name == "FrameCommittedInBrowser") {
            takePage(args["data"], *time);
        } else if (name == "TracingStartedInBrowser") {
            args["data"]["frames"].forEachElement([&](JsonValue page) { takePage(page, *time); });
        }
    }

    ChromeEvents finish() {
        pairReporters();
        std::ranges::stable_sort(m_pages, {}, &Page::time);
        for (const Page& page : m_pages) {
            std::string& host = m_found.processes[page.pid].host;
            host = page.isTopLevel || host.empty() ? page.host : host;
            m_found.host = page.isTopLevel ? page.host : m_found.host;
        }
        std::ranges::stable_sort(m_found.screenshots, {}, &std::pair<Nanos, Bytes>::first);
        return std::move(m_found);
    }

private:
    struct Page {
        Nanos time{};
        std::int64_t pid = 0;
        std::string host;
        bool isTopLevel = false;
    };

    /// The start or the end of a PipelineReporter.
    struct Edge {
        std::int64_t pid = 0;
        std::string id;
        Nanos time{};
        bool isStart = false;
        bool isPresented = false;
        bool isDropped = false;
        std::optional<std::int64_t> layerTree;
        std::optional<std::int64_t> sequence;
    };

    void takeFrameEvent(std::string_view name, JsonValue event, std::int64_t pid, Nanos time) {
        const JsonValue args = event["args"];
        const auto layerTree = args["layerTreeId"].integer();
        // Some versions write DrawFrame as a pair. A partial update did reach the screen.
        if (!layerTree || event["ph"].text() == "e" || args["hasPartialUpdate"].boolean() == true) {
            return;
        }
        LayerTreeEvents& tree = m_found.processes[pid].layerTrees[*layerTree];
        auto& list = name == "BeginFrame"  ? tree.begun
                     : name == "DrawFrame" ? tree.drawn
                                           : tree.dropped;
        list.push_back({time, args["frameSeqId"].integer()});
    }

    void takeReporter(JsonValue event, std::int64_t pid, Nanos time) {
        const std::string_view phase = event["ph"].text();
        if (phase != "b" && phase != "e") {
            return;
        }
        const JsonValue args = event["args"];
        const JsonValue report =
            args[args["frame_reporter"].exists() ? "frame_reporter" : "chrome_frame_reporter"];
        const JsonValue id = event["id2"].exists() ? event["id2"]["local"] : event["id"];
        const std::string_view state = report["state"].text();
        m_edges.push_back(
            {pid, id.isText() ? std::string(id.text()) : std::to_string(id.integer().value_or(0)),
             time, phase == "b", state.starts_with("STATE_PRESENTED"),
             state == "STATE_DROPPED" && report["affects_smoothness"].boolean() == true,
             report["layer_tree_host_id"].integer(), report["frame_sequence"].integer()});
    }

    void takePage(JsonValue page, Nanos time) {
        if (std::string host = hostOf(page["url"].text()); !host.empty()) {
            m_pages.push_back({time, page["processId"].integer().value_or(0), std::move(host),
                               !page["parent"].exists()});
        }
    }

    /// Ids are used again, and events are in no order.
    void pairReporters() {
        std::ranges::stable_sort(m_edges, [](const Edge& a, const Edge& b) {
            return std::tie(a.pid, a.id, a.time, a.isStart) <
                   std::tie(b.pid, b.id, b.time, b.isStart);
        });
        std::map<std::int64_t, bool> hasFrameEvents;
        for (const auto& [pid, process] : m_found.processes) {
            hasFrameEvents[pid] = !process.layerTrees.empty();
        }
        for (std::size_t i = 0; i + 1 < m_edges.size(); ++i) {
            const Edge& start = m_edges[i];
            const Edge& end = m_edges[i + 1];
            if (!start.isStart || end.isStart || start.pid != end.pid || start.id != end.id) {
                continue;
            }
            auto& trees = m_found.processes[start.pid].layerTrees;
            // Older versions do not say which layer tree a report is of.
            if (!start.layerTree && trees.size() > 1) {
                continue;
            }
            LayerTreeEvents& tree =
                trees[start.layerTree.value_or(trees.empty() ? 1 : trees.begin()->first)];
            if (start.isPresented) {
                tree.presented.push_back({end.time, start.sequence});
            } else if (start.isDropped && !hasFrameEvents[start.pid]) {
                tree.dropped.push_back({start.time, start.sequence});
            }
        }
    }

    ChromeEvents m_found;
    std::vector<Edge> m_edges;
    std::vector<Page> m_pages;
};

} // namespace

ChromeEvents readChromeEvents(JsonValue events, const Task& task) {
    Collector collector;
    events.forEachElement([&](JsonValue event) {
        task.checkpoint();
        collector.take(event);
    });
    return collector.finish();
}

} // namespace framelens::importers
