#pragma once

#include <QWidget>

#include <optional>

class QComboBox;

namespace framelens::ui {

class EntryField;
class SessionState;
class Status;
class Workbench;

/// How the frames are measured: the stream, when there are several, the profile and the refresh
/// rate.
class ChoicesBar : public QWidget {
    Q_OBJECT

public:
    explicit ChoicesBar(Workbench& workbench);

private:
    void showChoices();
    void showStreams();
    void showRefreshRates();
    void chooseStream(int index);
    void chooseProfile(int index);
    void chooseRefresh(int index);
    void takeTypedRefresh(const QString& text);
    void setRefresh(std::optional<double> hz);

    SessionState& m_state;
    Status& m_status;
    QComboBox* m_stream;
    QComboBox* m_profile;
    QComboBox* m_refresh;
    EntryField* m_typedRefresh;
};

} // namespace framelens::ui
