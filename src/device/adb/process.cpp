#include "src/device/adb/process.h"

#include "framelens/core/error.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <future>
#include <system_error>

namespace framelens::device {
namespace {

constexpr int cancelCheckMillis = 25;
constexpr std::size_t mostOutput = std::size_t{256} << 20;

using Streams = std::array<Descriptor, 3>;

[[noreturn]] void failToRun(const std::filesystem::path& program, int error) {
    throw Error({.file = program,
                 .cause = "It could not be run: " + std::generic_category().message(error) + ".",
                 .remedy = "Set ADB to the path of the adb in Android's platform-tools."});
}

/// Runs in the child on its parent's memory, so it makes system calls only. Returns on failure.
void becomeProgram(char* const* words, const Streams& streams, [[maybe_unused]] pid_t parent) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) {
        return;
    }
#endif
    for (int number = 0; number < 3; ++number) {
        dup2(streams[number].get(), number);
        fcntl(number, F_SETFD, 0);
    }
    std::signal(SIGINT, SIG_IGN); // Discards a Ctrl+C that came before setpgid.
    for (int signal = 1; signal < NSIG; ++signal) {
        std::signal(signal, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execv(words[0], words);

    // Where vfork is only a fork, as under ThreadSanitizer, the parent never sees errno.
    constexpr std::string_view complaint = "It could not be run.\n";
    const int error = errno;
    [[maybe_unused]] const ssize_t written =
        write(STDERR_FILENO, complaint.data(), complaint.size());
    errno = error;
}

struct Started {
    pid_t id = -1;
    int error = 0;
};

/// posix_spawn cannot tie a child's life to ours, and fork would copy a large window's page
/// tables for every screenshot. It leaves the calling thread's signals blocked.
Started start(char* const* words, const Streams& streams) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, nullptr);
    const pid_t parent = getpid();
    volatile int error = 0;
    const pid_t id = vfork(); // NOLINT(bugprone-unsafe-functions)
    if (id == 0) {
        becomeProgram(words, streams, parent);
        error = errno;
        _exit(127);
    }
    return {id, id < 0 ? errno : error};
}

/// Leaves an ended child unreaped, so that its id cannot pass to another process.
siginfo_t endOf(pid_t id, int options) {
    siginfo_t end{};
    while (waitid(P_PID, id, &end, WEXITED | WNOWAIT | options) != 0 && errno == EINTR) {
    }
    return end;
}

void reap(pid_t id) {
    while (id > 0 && waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void readSome(Descriptor& stream, std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t count = read(stream.get(), buffer.data(), buffer.size());
    if (count > 0) {
        text.append(buffer.data(), count);
    } else if (count == 0 || errno != EINTR) {
        stream.reset();
    }
}

} // namespace

void Descriptor::reset(int number) {
    if (m_number >= 0) {
        close(m_number);
    }
    m_number = number;
}

Process::Process(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
    Streams theirs;
    const std::array ours{&m_inputStream, &m_outputStream, &m_errorStream};
    for (int number = 0; number < 3; ++number) {
        // Unlike a pipe, a socket pair can be written without risking SIGPIPE.
        std::array<int, 2> ends{};
        if ((number == 0 ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                         : pipe2(ends.data(), O_CLOEXEC)) != 0) {
            failToRun(program, errno);
        }
        ours[number]->reset(ends[0]);
        theirs[number].reset(ends[1]);
    }

    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments) {
        words.push_back(const_cast<char*>(argument.c_str()));
    }
    words.push_back(nullptr);

    // Linux kills the child when the thread that started it ends, so that thread waits for it.
    std::promise<Started> promise;
    std::future<Started> future = promise.get_future();
    m_parent = std::thread([&words, &theirs, promise = std::move(promise)]() mutable {
        const Started child = start(words.data(), theirs);
        promise.set_value(child);
        if (child.id > 0) {
            endOf(child.id, 0);
        }
    });
    const Started child = future.get();
    if (child.error != 0) {
        m_parent.join();
        reap(child.id);
        failToRun(program, child.error);
    }
    m_id = child.id;
}

Process::~Process() {
    kill(-m_id, SIGKILL);
    kill(m_id, SIGKILL); // It may have left its group.
    m_parent.join();
    reap(m_id);
}

bool Process::hasEnded() const {
    return endOf(m_id, WNOHANG).si_pid != 0;
}

bool Process::succeeded() const {
    const siginfo_t end = endOf(m_id, WNOHANG);
    return end.si_code == CLD_EXITED && end.si_status == 0;
}

bool Process::exchange() {
    std::array<pollfd, 3> streams{{{m_unsent.empty() ? -1 : m_inputStream.get(), POLLOUT, 0},
                                   {m_outputStream.get(), POLLIN, 0},
                                   {m_errorStream.get(), POLLIN, 0}}};
    const bool isEnding = m_outputStream.get() < 0 && m_errorStream.get() < 0;
    while (poll(streams.data(), streams.size(), isEnding ? 1 : cancelCheckMillis) < 0 &&
           errno == EINTR) {
    }
    if (streams[0].revents != 0) {
        const ssize_t count = ::send(m_inputStream.get(), m_unsent.data(), m_unsent.size(),
                                     MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count >= 0) {
            m_unsent.erase(0, count);
        } else if (errno != EAGAIN && errno != EINTR) {
            m_unsent.clear();
        }
    }
    if (streams[1].revents != 0) {
        readSome(m_outputStream, m_output);
    }
    if (streams[2].revents != 0) {
        readSome(m_errorStream, m_errors);
    }
    return streams[1].revents != 0 || streams[2].revents != 0;
}

Process::Outcome Process::readUntil(const std::function<bool()>& isDone, Nanos patience,
                                    const Task& task) {
    const auto start = std::chrono::steady_clock::now();
    while (true) {
        task.checkpoint();
        // The end of its streams is no guide: a server that adb starts may hold them open.
        const bool hadEnded = hasEnded();
        const bool hasRead = exchange();
        if (isDone()) {
            return Outcome::Done;
        }
        if (hadEnded && !hasRead) {
            return Outcome::Ended;
        }
        if (m_output.size() + m_errors.size() > mostOutput) {
            throw Error({.cause = "adb printed over 256 MB in answer to one command.",
                         .remedy = "Restart the phone and try again."});
        }
        if (std::chrono::steady_clock::now() - start > patience) {
            return Outcome::TimedOut;
        }
    }
}

} // namespace framelens::device
