#pragma once

#include <csignal>
#include <stop_token>
#include <thread>

namespace framelens::cli {

/// While this lives, Ctrl+C requests a stop; a second one ends the program. One at a time.
class InterruptWatch {
public:
    InterruptWatch();
    ~InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    struct sigaction m_previous{};
    std::thread m_waiter;
};

} // namespace framelens::cli
