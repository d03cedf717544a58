#include "src/cli/record_terminal.h"

#include "framelens/core/text.h"
#include "src/cli/output/console.h"

#include <fmt/core.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <future>
#include <iostream>
#include <set>
#include <utility>

namespace framelens::cli {

using namespace std::chrono_literals;
using Phase = app::LiveView::Phase;

namespace {

/// While this lives, the terminal hands over each key at once and does not echo it.
class SingleKeys {
public:
    SingleKeys() {
        tcgetattr(STDIN_FILENO, &m_before);
        termios keys = m_before;
        keys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
        tcsetattr(STDIN_FILENO, TCSANOW, &keys);
    }
    ~SingleKeys() { tcsetattr(STDIN_FILENO, TCSANOW, &m_before); }
    SingleKeys(const SingleKeys&) = delete;
    SingleKeys& operator=(const SingleKeys&) = delete;

    /// A background job would be stopped for reading them.
    static bool areAvailable() { return tcgetpgrp(STDIN_FILENO) == getpgrp(); }

private:
    termios m_before{};
};

/// What standard input holds, without waiting for more.
std::string waitingInput() {
    std::array<char, 4096> bytes{};
    pollfd input{STDIN_FILENO, POLLIN, 0};
    const auto count = poll(&input, 1, 0) > 0 ? read(STDIN_FILENO, bytes.data(), bytes.size()) : 0;
    return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

std::string statusOf(const app::LiveView& view) {
    std::string status = clockText(view.elapsed) + "  " + countText(view.frames, "frame");
    const std::vector<Nanos>& times = view.recent.frameTimes;
    if (view.phase == Phase::Recording && !times.empty() &&
        view.elapsed - view.recent.ends.back() < 2s) {
        Nanos length{};
        auto frame = times.rbegin();
        for (; frame != times.rend() && length < 1s; ++frame) {
            length += *frame;
        }
        const auto count = static_cast<double>(frame - times.rbegin());
        status += fmt::format("  {} FPS", numberText(count / toSeconds(length), 1));
    }
    return status;
}

class Terminal {
public:
    Terminal(app::Recorder& recorder, const Invocation& call)
        : m_recorder(recorder),
          m_console(call.console),
          m_takesLines(call.arguments.has("--stdin-markers")) {}
    ~Terminal() { showStatus({}); }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    void takeInput() {
        if (m_takesLines) {
            m_line += waitingInput();
            for (std::size_t end = m_line.find('\n'); end != m_line.npos; end = m_line.find('\n')) {
                mark(std::string(trimmed(m_line.substr(0, end))));
                m_line.erase(0, end + 1);
            }
        } else if (m_keys && SingleKeys::areAvailable()) {
            for (const char key : asciiLower(waitingInput())) {
                press(key);
            }
        }
    }

    void update() {
        const app::LiveView view = m_recorder.view();
        const bool isRunning = view.phase > Phase::Starting && view.phase < Phase::Finishing;
        if (!isRunning) {
            m_keys.reset();
        } else if (!std::exchange(m_hasStarted, true)) {
            greet();
        }
        if (std::string news = newsOf(view); !news.empty() && news != m_news) {
            note(m_news = std::move(news));
        }
        warn(view.warnings);
        showStatus(isRunning && !m_takesLines ? statusOf(view) : "");
    }

    void warn(const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings) {
            if (m_warned.insert(warning).second) {
                showStatus({});
                m_console.warn(warning);
            }
        }
    }

private:
    static std::string newsOf(const app::LiveView& view) {
        switch (view.phase) {
        case Phase::WaitingForApp:
            return view.elapsed > 1s ? "Waiting for the app to draw." : "";
        case Phase::Recording:
            return "Recording " + view.layer;
        case Phase::Disconnected:
            return "The phone is gone. Plug it in again to carry on.";
        default:
            return {};
        }
    }

    void greet() {
        note(app::recordingCaveat);
        if (!m_takesLines && SingleKeys::areAvailable()) {
            m_keys.emplace();
            note("Keys: M starts a marker, E ends it, L pins the next layer, Q stops.");
        }
    }

    void press(char key) {
        if (key == 'm') {
            mark(fmt::format("Marker {}", ++m_markerCount));
        } else if (key == 'e') {
            mark({});
        } else if (key == 'l') {
            pinNextLayer();
        } else if (key == 'q') {
            m_recorder.stop();
        }
    }

    void mark(const std::string& name) {
        m_recorder.mark(name);
        note(name.empty() ? "The marker ends." : "Marked: " + name);
    }

    /// After the last, it is found automatically again.
    void pinNextLayer() {
        const app::LiveView view = m_recorder.view();
        std::set<std::string> names;
        for (const app::LayerChoice& layer : view.layers) {
            note(fmt::format("{:>5} fresh frames  {}", layer.freshFrames, layer.name));
            if (layer.freshFrames > 0) {
                names.insert(layer.name);
            }
        }
        const auto next = names.upper_bound(m_pin);
        m_pin = next == names.end() ? "" : *next;
        m_recorder.pinLayer(m_pin);
        note(m_pin.empty() ? "No layer is pinned." : "Pinned " + m_pin);
    }

    void note(std::string_view text) {
        showStatus({});
        m_console.note(text);
    }

    void showStatus(const std::string& status) {
        if (status != m_status && isatty(STDERR_FILENO) != 0) {
            std::cerr << fmt::format("\r{:{}}\r{}", "", m_status.size() + 1, status) << std::flush;
            m_status = status;
        }
    }

    app::Recorder& m_recorder;
    Console& m_console;
    bool m_takesLines;
    bool m_hasStarted = false;
    std::optional<SingleKeys> m_keys;
    std::string m_line;
    std::string m_news;
    std::string m_status;
    std::string m_pin;
    std::set<std::string> m_warned;
    int m_markerCount = 0;
};

} // namespace

app::Recorded runInTerminal(app::Recorder& recorder, const Invocation& call) {
    Terminal terminal(recorder, call);
    auto result = std::async(std::launch::async, [&] { return recorder.run(call.task); });
    for (int tick = 0; result.wait_for(20ms) != std::future_status::ready; ++tick) {
        terminal.takeInput();
        if (tick % 10 == 0) {
            terminal.update();
        }
    }
    app::Recorded recorded = result.get();
    terminal.warn(recorded.warnings);
    return recorded;
}

} // namespace framelens::cli
