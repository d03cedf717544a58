#pragma once

#include "framelens/core/task.h"
#include "framelens/core/time.h"

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace framelens::device {

/// Owns a file descriptor; -1 is none.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    int get() const { return m_number; }
    void reset(int number = -1);

private:
    int m_number;
};

/// A program run without a shell, in a process group of its own, which a terminal's Ctrl+C does
/// not reach. It is killed with this object, and on Linux also when we are.
class Process {
public:
    enum class Outcome { Done, Ended, TimedOut };

    /// Throws Error.
    Process(const std::filesystem::path& program, const std::vector<std::string>& arguments);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Queues text for its standard input, which `readUntil` delivers.
    void send(std::string_view text) { m_unsent += text; }

    /// Gathers what it prints until `isDone` holds, it ends, or `patience` is up.
    /// Throws Cancelled, and Error if it prints more than any phone has to say.
    Outcome readUntil(const std::function<bool()>& isDone, Nanos patience, const Task& task);

    std::string& output() { return m_output; }
    const std::string& errors() const { return m_errors; }
    /// Once it has ended: whether its exit status was 0.
    bool succeeded() const;

private:
    bool hasEnded() const;
    /// Waits briefly for its streams, and says whether there was anything to read.
    bool exchange();

    Descriptor m_inputStream;
    Descriptor m_outputStream;
    Descriptor m_errorStream;
    std::string m_unsent;
    std::string m_output;
    std::string m_errors;
    pid_t m_id = -1;
    std::thread m_parent;
};

} // namespace framelens::device
