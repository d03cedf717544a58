#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

#include <QCache>
#include <QHash>
#include <QImage>
#include <QSet>
#include <QTimer>

namespace framelens::ui {

class Workbench;

/// The image takes over the pixels without copying them.
QImage toImage(Picture picture);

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
    /// A slow load that is far from all of them is given up.
    void want(std::vector<int> numbers);

    /// Stops loading, and frees the pictures and the decoder. For a pane that is hidden.
    void release();

    /// Null until it is loaded.
    QImage picture(int number) const;

    /// Why it could not be loaded; empty if it was, or has not been tried.
    QString failure(int number) const { return m_failures.value(number); }

Q_SIGNALS:
    /// A picture is ready, or has failed.
    void loaded(int number);

private:
    class Fetcher;

    void followVideo();
    qsizetype costOf(const QImage& image) const;
    void stop();
    void loadNext();
    void load(int number);
    void giveUpUnwanted();

    Workbench& m_workbench;
    Quality m_quality;
    Source m_source = Source::Video;
    std::shared_ptr<const Video> m_video; ///< Whose frames the cache holds.
    std::shared_ptr<Fetcher> m_fetcher;
    std::vector<int> m_wanted;
    std::optional<int> m_loading;
    QCache<int, QImage> m_cache;
    QHash<int, QString> m_failures;
    QSet<int> m_notStored; ///< Thumbnails to decode, after those that only have to be read.
    QTimer m_patience;     ///< Runs out when the load under way has become slow.
    QTimer m_idle;         ///< Runs out when the decoder is no longer worth its memory.
    JobQueue m_jobs{JobQueue::Policy::Append};
};

} // namespace framelens::ui
