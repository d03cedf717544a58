#include "ui/picker/viewing/frame_supply.h"

#include "framelens/app/video.h"
#include "framelens/core/error.h"
#include "framelens/media/frame_reader.h"
#include "ui/state/picture_budget.h"

#include <QDeadlineTimer>

#include <algorithm>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace framelens::ui {
namespace {

constexpr std::chrono::milliseconds sliceTime{12};
constexpr std::chrono::seconds idleTime{30};
/// The most frames decoded between two looks at the clock.
constexpr int leg = 4;

} // namespace

struct FrameSupply::Slice {
    std::map<FrameNumber, media::CompactFrame> frames;
    std::map<FrameNumber, QString> failures;
};

/// The part that runs in jobs, with the decoder that it keeps open.
class FrameSupply::Fetcher {
public:
    explicit Fetcher(std::shared_ptr<const Video> video) : m_video(std::move(video)) {}

    Slice fetch(const FrameDemand& demand, std::set<FrameNumber> held, Size size,
                const Task& task) {
        const WayInto wayInto = [this](FrameNumber frame) {
            return m_reader ? m_reader->wayInto(frame) : frame;
        };
        Slice slice;
        const QDeadlineTimer deadline(sliceTime);
        while (const std::optional<FrameNumber> next = nextToFetch(demand, held, wayInto)) {
            try {
                if (!m_reader) {
                    open();
                } else if (reaches(*next, task)) {
                    slice.frames.emplace(*next, m_reader->compact(*next, size, task));
                    held.insert(*next);
                }
            } catch (const Error& error) {
                slice.failures.emplace(*next, QString::fromUtf8(error.what()));
                break;
            }
            if (deadline.hasExpired() || slice.frames.contains(demand.current)) {
                break;
            }
        }
        return slice;
    }

private:
    void open() {
        app::requireVideoFile(*m_video);
        m_reader = std::make_unique<media::FrameReader>(
            m_video, 0, pictureBudget(m_video->index.size).decoderThreads);
    }

    /// Goes one leg if the frame is further off than that. Past damage it has to go all the way.
    bool reaches(FrameNumber frame, const Task& task) {
        const FrameNumber stop = m_reader->wayInto(frame) + leg;
        return stop >= frame || !m_reader->skipTo(stop, task);
    }

    std::shared_ptr<const Video> m_video;
    std::unique_ptr<media::FrameReader> m_reader;
};

FrameSupply::FrameSupply() {
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, [this] { m_fetcher.reset(); });
}

void FrameSupply::setVideo(std::shared_ptr<const Video> video) {
    if (!video || !m_video || video->fingerprint != m_video->fingerprint ||
        video->index.stamps != m_video->index.stamps) {
        dropFrames();
    }
    m_jobs.cancelAll();
    m_isFetching = false;
    m_fetcher.reset();
    m_failures.clear();
    m_demand = {};
    m_video = std::move(video);
}

void FrameSupply::setSize(Size size) {
    if (size != m_size) {
        m_size = size;
        dropFrames();
        fetch();
    }
}

void FrameSupply::want(FrameNumber current, Travel travel, std::vector<FrameNumber> pinned) {
    const FrameNumber count = m_video ? m_video->index.frameCount() : 0;
    std::erase_if(pinned, [count](FrameNumber frame) { return frame < 0 || frame >= count; });
    m_demand = {current, travel, std::move(pinned), count, 0};
    fetch();
}

std::optional<media::CompactFrame> FrameSupply::frame(FrameNumber number) const {
    const auto found = m_frames.find(number);
    return found == m_frames.end() ? std::nullopt : std::optional(found->second);
}

QString FrameSupply::failure(FrameNumber number) const {
    const auto found = m_failures.find(number);
    return found == m_failures.end() ? QString() : found->second;
}

void FrameSupply::fetch() {
    if (m_isFetching || m_demand.current >= m_demand.frameCount || m_size.width <= 0 ||
        m_size.height <= 0) {
        return;
    }
    FrameDemand demand = m_demand;
    // Each failure can cost a search of the whole file, so none is risked for a frame not on show.
    const bool isNearDamage = std::ranges::any_of(m_failures, [&](const auto& failure) {
        return std::abs(failure.first - demand.current) <= capacity();
    });
    demand.capacity = isNearDamage ? 0 : capacity();
    std::set<FrameNumber> held = heldNumbers();
    for (const auto& failure : m_failures) {
        held.insert(failure.first);
    }
    if (!nextToFetch(demand, held, std::identity())) {
        return;
    }
    if (!m_fetcher) {
        m_fetcher = std::make_shared<Fetcher>(m_video);
    }
    m_isFetching = true;
    m_idle.start(idleTime);
    m_jobs.submit([fetcher = m_fetcher, demand, held = std::move(held), size = m_size](
                      const Task& task) { return fetcher->fetch(demand, held, size, task); },
                  [this](const Slice& slice) { take(slice); },
                  [this, current = demand.current](const QString& message) {
                      take({{}, {{current, message}}});
                  });
}

void FrameSupply::take(const Slice& slice) {
    std::vector<FrameNumber> arrived;
    for (const auto& [number, frame] : slice.frames) {
        if (frame.size() == m_size) {
            m_frames.emplace(number, frame);
            arrived.push_back(number);
        }
    }
    for (const auto& failure : slice.failures) {
        m_failures.insert(failure);
        arrived.push_back(failure.first);
    }
    m_demand.capacity = capacity();
    for (const FrameNumber number : surplus(m_demand, heldNumbers())) {
        m_frames.erase(number);
    }
    m_isFetching = false;
    fetch();
    for (const FrameNumber number : arrived) {
        Q_EMIT loaded(number);
    }
}

void FrameSupply::dropFrames() {
    if (m_frames.empty()) {
        return;
    }
    m_frames.clear();
#ifdef __GLIBC__
    // Left alone, glibc keeps the memory of small frames, though larger ones cannot use it.
    malloc_trim(0);
#endif
}

int FrameSupply::capacity() const {
    const std::size_t frameBytes = m_frames.empty()
                                       ? std::size_t{3} * m_size.width * m_size.height / 2
                                       : m_frames.begin()->second.bytes();
    constexpr std::size_t most = 1000; // Keeps the planning quick when frames are tiny.
    return static_cast<int>(std::min(
        pictureBudget(m_video->index.size).large / std::max<std::size_t>(frameBytes, 1), most));
}

std::set<FrameNumber> FrameSupply::heldNumbers() const {
    std::set<FrameNumber> numbers;
    for (const auto& entry : m_frames) {
        numbers.insert(numbers.end(), entry.first);
    }
    return numbers;
}

} // namespace framelens::ui
