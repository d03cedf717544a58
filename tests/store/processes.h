#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <functional>

namespace framelens::test {

/// Runs `work` in a child process, which exits with 0 unless it throws.
inline pid_t forked(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            work();
        } catch (...) {
            _exit(1);
        }
        _exit(0);
    }
    return child;
}

inline int statusOf(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

} // namespace framelens::test
