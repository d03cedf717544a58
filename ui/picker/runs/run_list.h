#pragma once

#include "ui/picker/runs/run_thumbnails.h"

#include <QListWidget>

namespace framelens::ui {

struct Picker;

/// The runs of the scene in hand, each with its first and last picture. A click opens one.
class RunList : public QListWidget {
    Q_OBJECT

public:
    explicit RunList(Picker& picker);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showCurrent();

    Picker& m_picker;
    RunThumbnails m_thumbnails;
    std::optional<int> m_followed; ///< The row last scrolled to.
};

} // namespace framelens::ui
