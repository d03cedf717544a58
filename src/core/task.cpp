#include "framelens/core/task.h"

#include "framelens/core/error.h"

#include <algorithm>
#include <utility>

namespace framelens {

Task::Task(std::stop_token stop, ProgressCallback onProgress)
    : m_stop(std::move(stop)), m_onProgress(std::move(onProgress)) {}

void Task::checkpoint() const {
    if (m_stop.stop_requested()) {
        throw Cancelled();
    }
}

void Task::report(double fraction) const {
    checkpoint();
    if (m_onProgress) {
        m_onProgress(std::clamp(fraction, 0.0, 1.0));
    }
}

Task Task::part(double from, double to) const {
    if (!m_onProgress) {
        return *this;
    }
    return {m_stop, [whole = m_onProgress, from, to](double fraction) {
                whole(from + (to - from) * fraction);
            }};
}

} // namespace framelens
