#pragma once

#include "framelens/app/resources.h"
#include "framelens/metrics/level_envelope.h"
#include "framelens/report/resources.h"
#include "ui/state/job_queue.h"

namespace framelens::ui {

class MarkerEditor;
class SessionState;

/// The open session's counters, which of them are shown, and their figures over the selection.
/// It works only while it is active, so a session opens no slower for having counters.
class ResourcesModel : public QObject {
    Q_OBJECT

public:
    ResourcesModel(SessionState& state, MarkerEditor& editor, QObject* parent);

    void setActive(bool active);

    /// Whether resources() are the open session's yet.
    bool isReady() const { return m_charted != nullptr; }
    std::span<const metrics::Resource> resources() const;
    const metrics::LevelEnvelope& envelope(std::size_t position) const;

    /// The review's or, where a video gives no frames, the recording's. Only once isReady().
    const metrics::Timeline& timeline() const;
    /// False without frames, and for a recording that is there for its response times.
    bool showsFrameRate() const;

    /// The shown resources, a track for each group.
    const report::ResourceGroups& groups() const { return m_groups; }
    bool isShown(std::size_t position) const;
    /// Remembered by the counter's key, for every session.
    void setShown(std::size_t position, bool shown);
    void showUsual();

    struct Measured {
        std::vector<app::ResourceReview> reviews; ///< One for each resource; none until measured.
        std::optional<app::Drift> drift;
        bool ofSelection = false;
        std::shared_ptr<const metrics::Timeline> timeline;
    };
    const Measured& measured() const { return m_measured; }

Q_SIGNALS:
    /// resources() or groups() have changed.
    void groupsChanged();
    void figuresChanged();
    void failed(const QString& message);

private:
    struct Charted {
        std::vector<metrics::Resource> resources;
        std::vector<metrics::LevelEnvelope> envelopes;
        std::shared_ptr<const metrics::Timeline> timeline;
    };

    void forget();
    void update();
    void prepare();
    void regroup();

    SessionState& m_state;
    MarkerEditor& m_editor;
    bool m_active = false;
    std::shared_ptr<const void> m_source; ///< What m_charted is, or is about to be, of.
    std::shared_ptr<const Charted> m_charted;
    report::ResourceGroups m_groups;
    Measured m_measured;
    JobQueue m_jobs{JobQueue::Policy::SkipWaiting};
};

} // namespace framelens::ui
