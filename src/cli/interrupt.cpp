#include "src/cli/interrupt.h"

#include <semaphore.h>

#include <cerrno>

namespace framelens::cli {
namespace {

/// A handler may post a semaphore but may not request a stop, so a thread does that for it.
sem_t interrupted;

extern "C" void onInterrupt(int /*signal*/) {
    sem_post(&interrupted);
}

} // namespace

InterruptWatch::InterruptWatch() {
    sem_init(&interrupted, 0, 0);
    m_waiter = std::thread([this] {
        while (sem_wait(&interrupted) != 0 && errno == EINTR) {
        }
        m_stop.request_stop();
    });
    sigaction(SIGINT, nullptr, &m_previous);
    if (m_previous.sa_handler != SIG_IGN) { // A shell has background jobs ignore it.
        struct sigaction action{};
        action.sa_handler = onInterrupt;
        action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
        sigaction(SIGINT, &action, nullptr);
    }
}

InterruptWatch::~InterruptWatch() {
    sigaction(SIGINT, &m_previous, nullptr);
    sem_post(&interrupted);
    m_waiter.join();
    sem_destroy(&interrupted);
}

} // namespace framelens::cli
