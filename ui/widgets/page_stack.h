#pragma once

#include <QStackedWidget>

namespace framelens::ui {

/// Pages that take whatever room there is. Asked for its height, a plain stack would wrap all the
/// text of every page, shown or not, several times for each change of layout.
class PageStack : public QStackedWidget {
public:
    bool hasHeightForWidth() const override { return false; }
};

} // namespace framelens::ui
