#pragma once

#include <QWidget>

#include <optional>

class QComboBox;

namespace framelens::ui {

class EntryField;
class SessionState;
class Status;
class Workbench;

/// How the frames are measured: the stream, when there are several, the profile, the refresh
/// rate and the target FPS.
class ChoicesBar : public QWidget {
    Q_OBJECT

public:
    explicit ChoicesBar(Workbench& workbench);

protected:
    void moveEvent(QMoveEvent* event) override;

private:
    void showChoices();
    void showStreams();
    void showRefreshRates();
    void showTargets();
    void chooseStream(int index);
    void chooseProfile(int index);
    void chooseRefresh(int index);
    void takeTypedRefresh(const QString& text);
    void setRefresh(std::optional<double> hz);
    void chooseTarget(int index);
    void takeTypedTarget(const QString& text);
    void setTarget(std::optional<double> fps);
    EntryField* typingFieldFor(QComboBox* choice, const QString& placeholder);

    SessionState& m_state;
    Status& m_status;
    QComboBox* m_stream;
    QComboBox* m_profile;
    QComboBox* m_refresh;
    QComboBox* m_target;
    EntryField* m_typedRefresh;
    EntryField* m_typedTarget;
};

} // namespace framelens::ui
