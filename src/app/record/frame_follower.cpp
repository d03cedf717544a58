#include "src/app/record/frame_follower.h"

#include "framelens/importers/layer_list.h"

#include <fmt/core.h>

#include <sstream>

namespace framelens::app {

using namespace std::chrono_literals;
using importers::DumpedLayer;
using importers::DumpKind;
using importers::FrameJournal;

namespace {

// At 165 Hz the 64-frame window holds 382 ms, framestats 721 ms and the ring 764 ms.
constexpr Nanos windowPace = 120ms;
constexpr Nanos ringPace = 250ms;
constexpr Nanos searchPace = 300ms;
constexpr Nanos freshFor = 1s;

bool drewAfter(const std::vector<DumpedLayer>& layers, Nanos time) {
    return std::ranges::any_of(layers, [&](auto& layer) { return layer.framesAfter(time) > 0; });
}

} // namespace

FrameFollower::FrameFollower(const RecordOptions& options, RecordingClock& clock)
    : m_target(options.target),
      m_wanted(options.frames),
      m_clock(clock),
      m_kind(m_wanted == FrameSource::FrameStats ? DumpKind::FrameStats : DumpKind::Latency),
      m_pin(options.layer) {}

FrameFollower::Layers FrameFollower::dumpLayers(device::Shell& shell, const Task& task) const {
    Layers layers;
    std::istringstream list(shell.run(device::layerListCommand, task).text);
    for (std::string line; std::getline(list, line);) {
        const std::optional<std::string> name = importers::layerNameIn(line);
        if (name && device::mayDrawFor(*name, m_target.package) &&
            std::ranges::count(layers, *name, &DumpedLayer::name) == 0) {
            layers.push_back(importers::readLatencyDump(
                *name, shell.run(device::latencyCommand(*name), task).text));
        }
    }
    return layers;
}

FrameFollower::Layers FrameFollower::dumpWindows(device::Shell& shell, const Task& task) const {
    return importers::readFramestatsDump(
        shell.run(device::framestatsCommand(m_target.package), task).text);
}

Nanos FrameFollower::survey(device::Shell& shell, const Task& task) {
    const Nanos now = m_clock.readMonotonic(shell, task);
    std::unique_lock lock(m_mutex);
    if (m_wanted == FrameSource::FrameStats) {
        return searchPace; // Each of its polls compares all windows.
    }
    const Nanos since = std::min(now - freshFor, m_lastSurvey.value_or(now));
    const bool mayChangeSource =
        m_wanted == FrameSource::Automatic && m_kind == DumpKind::Latency && !m_hasFrames;
    lock.unlock();
    const Layers layers = dumpLayers(shell, task);
    const bool drew = drewAfter(layers, since);
    const bool hasSurface = std::ranges::any_of(layers, device::isSurfaceView, &DumpedLayer::name);
    const Layers windows =
        mayChangeSource && !(drew && hasSurface) ? dumpWindows(shell, task) : Layers{};

    lock.lock();
    m_lastSurvey = now;
    if (m_kind == DumpKind::FrameStats) {
        m_hasUnseenSurface =
            m_hasUnseenSurface || std::ranges::any_of(layers, [&](auto& layer) {
                return device::isSurfaceView(layer.name) && layer.framesAfter(since) > 0;
            });
        return freshFor;
    }
    const bool toolkitDrew = drewAfter(windows, since);
    // Once may be an app that drew its first frame between the two questions.
    m_surveysWithWindowsOnly = toolkitDrew && !drew ? m_surveysWithWindowsOnly + 1 : 0;
    // Only framestats has the draw times that tell an ordinary app's freeze from a still screen.
    const bool isOrdinaryApp = toolkitDrew && drew && m_pin.empty();
    if (!m_hasFrames && (isOrdinaryApp || m_surveysWithWindowsOnly >= 2)) {
        m_kind = DumpKind::FrameStats;
        m_journal.reset();
        m_layer.clear();
        follow(windows, since);
        return freshFor;
    }

    follow(layers, since);
    const std::string layer = m_layer;
    // A game may draw in its window by itself, and should not be disturbed every second.
    constexpr int mostQuestions = 3;
    const bool mayBeAppWindow = drew && !layer.empty() && layer != m_appWindow &&
                                !device::isSurfaceView(layer) &&
                                ++m_questionsAbout[layer] <= mostQuestions;
    const bool isSettled = m_isAdvancing && !layer.empty();
    lock.unlock();

    if (mayBeAppWindow && drewAfter(dumpWindows(shell, task), since)) {
        lock.lock();
        m_appWindow = layer;
    }
    return isSettled ? freshFor : searchPace;
}

void FrameFollower::follow(const Layers& layers, Nanos since) {
    const std::string before = m_layer;
    choose(layers, since);
    const auto chosen = std::ranges::find(layers, m_layer, &DumpedLayer::name);
    if (m_layer != before && chosen != layers.end()) {
        if (!m_journal) {
            m_journal.emplace(m_kind, m_clock.origin());
        }
        add(&*chosen, {});
    }
}

void FrameFollower::choose(const Layers& layers, Nanos since) {
    m_ranked.clear();
    for (const DumpedLayer& layer : layers) {
        m_ranked.push_back({layer.name, layer.framesAfter(since), !layer.frames.empty()});
    }
    device::rankLayers(m_ranked);
    m_layer = device::chooseLayer(m_ranked, m_layer, m_pin);

    const auto chosen = std::ranges::find(m_ranked, m_layer, &device::LayerActivity::name);
    if (!m_pin.empty() || chosen == m_ranked.end() || chosen->freshFrames > 0 ||
        m_ranked.front().freshFrames == 0) {
        m_stillSince.reset();
    } else if (m_stillSince = m_stillSince.value_or(since); since - *m_stillSince > 5s) {
        m_ignoredLayer = m_ranked.front().name;
    }
}

Nanos FrameFollower::poll(device::Shell& shell, const Task& task) {
    std::unique_lock lock(m_mutex);
    const DumpKind kind = m_kind;
    const std::string name = m_layer;
    lock.unlock();

    const auto asked = std::chrono::steady_clock::now();
    const RecordingClock::Reading time = m_clock.read(shell, task);
    Layers layers;
    if (kind == DumpKind::FrameStats) {
        layers = dumpWindows(shell, task);
    } else if (!name.empty()) {
        layers.push_back(
            importers::readLatencyDump(name, shell.run(device::latencyCommand(name), task).text));
    }
    const Nanos taken = std::chrono::steady_clock::now() - asked;

    lock.lock();
    m_isConnected = true;
    if (kind != m_kind || (kind == DumpKind::Latency && !m_layer.empty() && name != m_layer)) {
        return 0ns;
    }
    if (!m_journal) {
        m_journal.emplace(kind, m_clock.origin());
    }
    if (time.asleep) {
        m_journal->addTimeAsleep(time.boot - *time.asleep, *time.asleep);
    }
    if (kind == DumpKind::FrameStats) {
        choose(layers, time.monotonic().value_or(m_clock.origin() + m_clock.now()) - freshFor);
    }
    const auto dump =
        std::ranges::find(layers, kind == DumpKind::Latency ? name : m_layer, &DumpedLayer::name);
    const DumpedLayer* layer = dump == layers.end() ? nullptr : &*dump;
    add(layer, {.asked = {time.boot, time.boot + taken}, .at = time.monotonic()});
    const bool isRing = layer != nullptr && !layer->frames.empty() && !layer->keptFor;
    return isRing || kind == DumpKind::FrameStats ? ringPace : windowPace;
}

void FrameFollower::add(const DumpedLayer* layer, FrameJournal::Poll poll) {
    m_isAdvancing = false;
    if (layer != nullptr) {
        poll.isListed = std::ranges::count(m_ranked, layer->name, &device::LayerActivity::name) > 0;
        poll.isAppWindow = m_kind == DumpKind::FrameStats || layer->name == m_appWindow;
        m_isAdvancing = m_journal->addDump(*layer, poll);
        m_hasFrames = m_hasFrames || m_isAdvancing;
    } else if (poll.at) {
        m_journal->addOutage(*poll.at);
    }
    flush();
}

void FrameFollower::flush() {
    const std::string text = m_hasFrames ? m_journal->takeText() : "";
    if (text.empty()) {
        return;
    }
    m_recent.reset();
    const std::filesystem::path file = m_target.folder / fileName;
    if (!m_file.is_open()) {
        m_file.open(file, std::ios::binary);
    }
    if (!(m_file << text << std::flush)) {
        throw Error({.file = file,
                     .cause = "The frames cannot be written. Those so far are kept.",
                     .remedy = "Check that the disk is not full."});
    }
}

void FrameFollower::noteOutage() {
    const std::scoped_lock lock(m_mutex);
    m_isConnected = false;
    if (m_journal) {
        add(nullptr, {.at = m_clock.origin() + m_clock.now()});
    }
}

void FrameFollower::close() {
    const std::scoped_lock lock(m_mutex);
    if (m_journal) {
        m_journal->close();
        flush();
    }
    m_file.close();
}

void FrameFollower::pin(const std::string& text) {
    const std::scoped_lock lock(m_mutex);
    m_pin = text;
    m_layer = device::chooseLayer(m_ranked, {}, m_pin);
}

std::size_t FrameFollower::frameCount() const {
    const std::scoped_lock lock(m_mutex);
    return m_journal ? m_journal->frameCount() : 0;
}

std::vector<std::string> FrameFollower::warnings() const {
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> warnings;
    if (m_hasUnseenSurface) {
        warnings.emplace_back("A SurfaceView drew, which framestats does not see. To measure that "
                              "game or video, record with latency as the source.");
    }
    if (m_surveysWithWindowsOnly > 0 && m_kind == DumpKind::FrameStats) {
        warnings.emplace_back("SurfaceFlinger gave no frames, so they are from gfxinfo framestats, "
                              "which does not see a game or video in a SurfaceView.");
    }
    if (!m_ignoredLayer.empty()) {
        warnings.push_back(fmt::format("The recorded layer stood still while \"{}\" drew. Pin that "
                                       "one if it is what you mean to measure.",
                                       m_ignoredLayer));
    }
    return warnings;
}

void FrameFollower::describe(LiveView& view) const {
    using enum LiveView::Phase;
    const std::scoped_lock lock(m_mutex);
    view.phase = !m_isConnected ? Disconnected : m_layer.empty() ? WaitingForApp : Recording;
    view.layer = m_layer;
    for (const device::LayerActivity& layer : m_ranked) {
        view.layers.push_back({layer.name, layer.freshFrames});
    }
    if (m_journal) {
        if (!m_recent) {
            m_recent = m_journal->recent();
        }
        view.frames = m_journal->frameCount();
        if (!m_recent->streams.empty()) {
            view.recent = m_recent->streams.front();
            view.profile = m_recent->defaultProfile;
        }
    }
}

} // namespace framelens::app
