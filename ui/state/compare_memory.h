#pragma once

#include "ui/state/job_queue.h"
#include "ui/state/side_choice.h"

namespace framelens::store {
class Library;
}

namespace framelens::ui {

/// Keeps the chosen sides and the pinned versions in the library, where their ids mean something.
class CompareMemory : public QObject {
    Q_OBJECT

public:
    explicit CompareMemory(std::shared_ptr<store::Library> library);
    ~CompareMemory() override;

    /// Empty if the user has chosen none.
    const std::vector<SideChoice>& sides() const { return m_sides; }
    void setSides(std::vector<SideChoice> sides);

    const PinnedVersions& pins() const { return m_pins; }
    /// An empty version unpins the app's.
    void setPin(const std::string& app, const std::string& version);

Q_SIGNALS:
    /// What the library held has arrived.
    void recalled();
    void pinNotSaved(const QString& message);

private:
    std::shared_ptr<store::Library> m_library;
    std::vector<SideChoice> m_sides;
    PinnedVersions m_pins;
    JobQueue m_jobs{JobQueue::Policy::Append};
};

} // namespace framelens::ui
