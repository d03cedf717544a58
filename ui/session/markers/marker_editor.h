#pragma once

#include "framelens/core/annotations.h"

#include <QObject>

class QPoint;

namespace framelens::metrics {
struct Measurement;
}

class QMenu;

namespace framelens::ui {

class SessionState;

/// Every change to the open session's markers, each as one step of undo, and which marker is the
/// current one: the one whose range is selected.
class MarkerEditor : public QObject {
    Q_OBJECT

public:
    MarkerEditor(SessionState& state, QObject* parent);

    std::optional<Marker> current() const;
    /// Selects the marker's range, and pans to it if none of it is in view.
    void pick(const Marker& marker);

    /// What the pane's figures are of. An excluded marker has its own; any other selection inside
    /// excluded time has none.
    const metrics::Measurement& figures() const;

    /// Makes the selection a marker, unless it is one, and asks for its name.
    void nameSelection();
    /// Makes the selection an excluded marker, or switches the one that it is.
    void toggleExcluded();
    void removeCurrent();
    void rename(const Marker& marker, const QString& name);
    void move(const Marker& marker, TimeRange range);

    /// Offers what can be done with the selection, if there is one.
    void showMenu(QWidget* parent, const QPoint& globalPosition);
    void addActions(QMenu& menu);

Q_SIGNALS:
    /// The markers, the current one or figures() may have changed.
    void changed();
    void namingRequested(const framelens::Marker& marker);

private:
    void add(const QString& step, const Marker& marker);
    void replace(const QString& step, const Marker& before, const Marker& after);
    std::string unusedName() const;

    SessionState& m_state;
    Marker m_picked; ///< Tells apart markers that have the same range.
};

} // namespace framelens::ui
