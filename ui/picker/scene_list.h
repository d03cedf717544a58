#pragma once

#include <QListWidget>

namespace framelens::ui {

struct Picker;

/// The saved scenes, each with its first and last picture, its name and its time.
class SceneList : public QListWidget {
    Q_OBJECT

public:
    explicit SceneList(Picker& picker);

    /// Opens the selected scene's name for typing.
    void rename();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void selectRow(int row);
    QString whyEmpty() const;

    Picker& m_picker;
    bool m_refreshing = false;
};

} // namespace framelens::ui
