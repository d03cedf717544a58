#pragma once

#include "ui/widgets/banner.h"

#include <QStringList>

namespace framelens::ui {

/// Collects messages of one kind above the panes until they are dismissed, and shows the latest.
class MessageArea : public QWidget {
    Q_OBJECT

public:
    explicit MessageArea(Banner::Kind kind);

    void add(const QString& message);

private:
    void showAll();

    QStringList m_messages;
    Banner* m_banner;
    QPushButton* m_showAll;
};

} // namespace framelens::ui
