#include "framelens/device/screen_recording.h"

#include "framelens/device/facts.h"
#include "framelens/device/pause.h"
#include "src/device/reply_text.h"

#include <fmt/core.h>

namespace framelens::device {

namespace fs = std::filesystem;

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Nanos pollPause = 20ms;
constexpr Nanos startPatience = 10s;
constexpr Nanos stopPatience = 30s;
constexpr Nanos tidyPatience = 3s;

} // namespace

struct ScreenRecording::State {
    Phone phone;
    Shell shell = phone.shell();
    std::string file = freshRemoteFile("mp4");
    std::optional<std::int64_t> pid;
    Nanos startedAt{};
    std::optional<Nanos> firstFrameBy;
    Nanos limit{};
    bool isOnPhone = false;

    explicit State(Phone given) : phone(std::move(given)) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        if (!isOnPhone) {
            return;
        }
        try {
            stop({}, tidyPatience);
            remove({}, tidyPatience);
        } catch (const std::exception&) {
            return; // Unplugged: the recorder ends at its limit, and its file stays.
        }
    }

    std::string run(std::string_view command, const Task& task, Nanos patience = usualPatience) {
        return shell.run(command, task, patience).text;
    }

    /// A sentence with the first line that the recorder printed, if it printed any.
    std::string complaint(const Task& task) {
        const std::string text = run(fmt::format("cat {}.log 2>/dev/null", file), task);
        const std::vector<std::string_view> lines = linesOf(text);
        return lines.empty() ? "" : fmt::format(" It says \"{}\".", lines.front());
    }

    /// Once it has ended, its pid may be another program's.
    bool isRunning(const Task& task, Nanos patience = usualPatience) {
        const std::string text =
            run(fmt::format("kill -0 {0} 2>/dev/null && {{ cat /proc/{0}/cmdline 2>/dev/null || "
                            "echo {1}; }}; echo",
                            *pid, file),
                task, patience);
        return text.find(fs::path(file).filename().string()) != text.npos;
    }

    /// False if it ended without recording.
    bool start(Nanos longest, const Task& task) {
        limit = longest;
        task.checkpoint();
        isOnPhone = true;
        // Not to be cancelled: without its pid it could not be stopped.
        const std::string reply =
            run(fmt::format("{0}; screenrecord --bit-rate 8M --time-limit {1} {2} </dev/null "
                            ">{2}.log 2>&1 & echo pid=$!",
                            bootTimeCommand, std::chrono::ceil<std::chrono::seconds>(limit).count(),
                            file),
                {});
        pid = integerOf(wordAfter(reply, "pid="));
        const std::optional<Nanos> time = parseBootTime(reply);
        if (!pid || !time) {
            return false;
        }
        startedAt = *time;
        return awaitFirstFrame(task);
    }

    /// The file is empty until the first frame has been encoded.
    bool awaitFirstFrame(const Task& task) {
        for (const auto end = Clock::now() + startPatience; Clock::now() < end;) {
            const std::string reply =
                run(fmt::format("[ -s {} ] && echo written; {}", file, bootTimeCommand), task);
            if (valueOf(reply, "written")) {
                firstFrameBy = parseBootTime(reply);
                return true;
            }
            // Not isRunning(): until it has started, its command line is still the shell's.
            if (shell.run(fmt::format("kill -0 {}", *pid), task).status != 0) {
                return false;
            }
            pauseFor(pollPause, task);
        }
        return true;
    }

    /// Only SIGINT lets it write the file's index and clock data. False if it runs on.
    bool stop(const Task& task, Nanos patience) {
        if (!pid || !isRunning(task, patience)) {
            return true;
        }
        run(fmt::format("kill -INT {}", *pid), task, patience);
        for (const auto end = Clock::now() + patience; Clock::now() < end;) {
            if (!isRunning(task, patience)) {
                pid.reset();
                return true;
            }
            pauseFor(pollPause, task);
        }
        return false;
    }

    void remove(const Task& task, Nanos patience) {
        run(fmt::format("rm -f {0} {0}.log", file), task, patience);
        isOnPhone = false;
    }
};

ScreenRecording::ScreenRecording(Phone phone, const Task& task, Nanos longest)
    : m_state(std::make_unique<State>(std::move(phone))) {
    if (m_state->start(longest, task)) {
        return;
    }
    if (longest <= usualLimit || !m_state->start(usualLimit, task)) {
        throw Error({.cause = "The phone cannot record its screen." + m_state->complaint(task),
                     .remedy = "Wake and unlock it, and stop any other recording or mirroring."});
    }
}

ScreenRecording::~ScreenRecording() = default;

Nanos ScreenRecording::startedAt() const {
    return m_state->startedAt;
}

std::optional<Nanos> ScreenRecording::firstFrameBy() const {
    return m_state->firstFrameBy;
}

Nanos ScreenRecording::limit() const {
    return m_state->limit;
}

bool ScreenRecording::isRunning(const Task& task) {
    return m_state->pid && m_state->isRunning(task);
}

void ScreenRecording::finish(const fs::path& file, const Task& task) {
    State& state = *m_state;
    if (!state.stop(task, stopPatience)) {
        throw Error({.cause = "The phone's screen recorder does not stop.",
                     .remedy = "Restart the phone, and record again."});
    }
    // Import passes over hidden files, so it never meets half a video.
    const fs::path draft = file.parent_path() / ("." + file.filename().string());
    std::error_code error;
    try {
        state.phone.pull(state.file, draft, task);
    } catch (...) {
        fs::remove(draft, error);
        throw;
    }
    fs::rename(draft, file, error);
    if (error) {
        throw Error({.file = file,
                     .cause = "The file cannot be written: " + error.message() + ".",
                     .remedy = "Check that its folder is writable."});
    }
    try {
        state.remove({}, tidyPatience);
    } catch (const Disconnected&) {
        return; // The video is safe, and the destructor tries again.
    }
}

} // namespace framelens::device
