#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

#include <QCache>
#include <QHash>
#include <QImage>

namespace framelens::ui {

class Workbench;

/// Loads the open session's pictures in the background, and keeps the latest in a bounded cache.
/// A picture is always exactly the one asked for, never a neighbour.
class PictureLoader : public QObject {
    Q_OBJECT

public:
    enum class Source { Screenshots, Video };
    /// A video's thumbnails come from the library where it has them, so they outlive the file.
    enum class Quality { Thumbnail, Large };

    PictureLoader(Workbench& workbench, Quality quality);
    ~PictureLoader() override;

    /// Says what the numbers below count: screenshots or video frames.
    void setSource(Source source);

    /// Loads these, in this order, instead of whatever was wanted before. Cheap enough for a paint.
    void want(std::vector<int> numbers);

    /// Null until it is loaded.
    QImage picture(int number) const;

    /// Why it could not be loaded; empty if it was, or has not been tried.
    QString failure(int number) const { return m_failures.value(number); }

Q_SIGNALS:
    /// A picture is ready, or has failed.
    void loaded(int number);

private:
    class Fetcher;

    void reset();
    void loadNext();

    Workbench& m_workbench;
    Quality m_quality;
    Source m_source = Source::Video;
    std::shared_ptr<Fetcher> m_fetcher;
    std::vector<int> m_wanted;
    std::optional<int> m_loading;
    QCache<int, QImage> m_cache;
    QHash<int, QString> m_failures;
    JobQueue m_jobs{JobQueue::Policy::Append};
};

} // namespace framelens::ui
