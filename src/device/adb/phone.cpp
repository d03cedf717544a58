#include "framelens/device/adb.h"
#include "src/device/adb/complaint.h"
#include "src/device/adb/process.h"

#include <charconv>
#include <optional>
#include <random>

namespace framelens::device {
namespace {

namespace fs = std::filesystem;
using Outcome = Process::Outcome;

/// Has the phone print marks around a command's output. Only what lies between both is a reply,
/// so neither adb's own remarks nor the part that came before a disconnection can pass for one.
class MarkedCommand {
public:
    MarkedCommand() : m_mark("framelens-" + std::to_string(std::random_device{}())) {}

    /// The quotes keep a terminal's echo of this line from holding the marks. `command` keeps the
    /// shell alive after a syntax error.
    std::string lineFor(std::string_view command) const {
        return "echo " + m_mark + "'<'; command eval " + shellWord(command) +
               " </dev/null 2>&1; echo " + m_mark + "'>'$?";
    }

    /// Takes the same, growing text at each call.
    bool isAnsweredIn(const std::string& printed) {
        const std::string closing = m_mark + ">";
        m_end = printed.find(closing, m_searched);
        if (m_end == std::string::npos) {
            m_searched = printed.size() - std::min(printed.size(), closing.size());
            return false;
        }
        return printed.find('\n', m_end) != std::string::npos;
    }

    Reply replyIn(const std::string& printed) const {
        const std::size_t opening = printed.find('\n', printed.find(m_mark + "<"));
        const std::size_t start = opening < m_end ? opening + 1 : 0;
        Reply reply{.text = printed.substr(start, m_end - start)};
        std::from_chars(printed.data() + m_end + m_mark.size() + 1, printed.data() + printed.size(),
                        reply.status);
        return reply;
    }

private:
    std::string m_mark;
    std::size_t m_searched = 0;
    std::size_t m_end = 0;
};

[[noreturn]] void failAsGone(const DeviceEntry& device, Outcome outcome, const Process& adb) {
    throw Disconnected({.cause = "The device " + device.serial +
                                 (outcome == Outcome::TimedOut ? " did not answer in time."
                                                               : " is disconnected.") +
                                 complaintIn(adb.errors()),
                        .remedy = "Check its cable, and that it is on and unlocked."});
}

Reply awaitReply(Process& adb, MarkedCommand& command, const DeviceEntry& device, Nanos patience,
                 const Task& task) {
    const Outcome outcome =
        adb.readUntil([&] { return command.isAnsweredIn(adb.output()); }, patience, task);
    if (outcome != Outcome::Done) {
        failAsGone(device, outcome, adb);
    }
    Reply reply = command.replyIn(adb.output());
    adb.output().clear();
    return reply;
}

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (const char letter : text) {
        while (letter == '\n' && plain.ends_with('\r')) {
            plain.pop_back();
        }
        plain += letter;
    }
    return plain;
}

/// A download's file, which is deleted unless it has been renamed.
struct PartFile {
    fs::path path;

    ~PartFile() {
        std::error_code ignored;
        fs::remove(path, ignored);
    }

    std::uintmax_t size() const {
        std::error_code missing;
        const std::uintmax_t bytes = fs::file_size(path, missing);
        return missing ? 0 : bytes;
    }
};

} // namespace

struct Shell::State {
    fs::path adb;
    DeviceEntry device;
    std::unique_ptr<Process> process;
};

Shell::Shell(std::unique_ptr<State> state) : m_state(std::move(state)) {}
Shell::Shell(Shell&&) noexcept = default;
Shell& Shell::operator=(Shell&&) noexcept = default;
Shell::~Shell() = default;

Reply Shell::run(std::string_view command, const Task& task, Nanos patience) {
    task.checkpoint();
    // Held here meanwhile, so that any exception ends a shell whose answer is still to come.
    std::unique_ptr<Process> process = std::move(m_state->process);
    if (!process) {
        process = std::make_unique<Process>(
            m_state->adb, std::vector<std::string>{"-s", m_state->device.serial, "shell", "sh"});
    }
    MarkedCommand marked;
    process->send(marked.lineFor(command) + "\n");
    Reply reply = awaitReply(*process, marked, m_state->device, patience, task);
    m_state->process = std::move(process);
    reply.text = withPlainLineEnds(reply.text);
    return reply;
}

Phone::Phone(fs::path adb, DeviceEntry entry) : m_adb(std::move(adb)), m_entry(std::move(entry)) {}

Shell Phone::shell() const {
    return Shell(std::make_unique<Shell::State>(Shell::State{m_adb, m_entry, nullptr}));
}

std::string Phone::bytesOf(std::string_view command, const Task& task) const {
    MarkedCommand marked;
    Process adb(m_adb, {"-s", m_entry.serial, "exec-out", marked.lineFor(command)});
    return awaitReply(adb, marked, m_entry, usualPatience, task).text;
}

void Phone::pull(std::string_view remote, const fs::path& local, const Task& task) const {
    const PartFile part{fs::absolute(local).concat(".part")};
    Process adb(m_adb, {"-s", m_entry.serial, "pull", std::string(remote), part.path.string()});
    Outcome outcome = Outcome::Done;
    while (outcome == Outcome::Done) { // A long file may take as long as it keeps growing.
        const std::uintmax_t before = part.size();
        outcome = adb.readUntil([&] { return part.size() > before; }, usualPatience, task);
    }
    if (outcome == Outcome::TimedOut) {
        failAsGone(m_entry, outcome, adb);
    }
    std::error_code error;
    if (adb.succeeded()) {
        fs::rename(part.path, local, error);
    } else {
        shell().run("true", task); // Throws if the phone has gone.
    }
    if (!adb.succeeded() || error) {
        throw Error({.file = local,
                     .cause = std::string(remote) + " could not be copied from the device." +
                              (error ? " " + error.message() + "."
                                     : complaintIn(adb.output() + "\n" + adb.errors())),
                     .remedy = "Check that both the device and this disk have free space."});
    }
}

} // namespace framelens::device
