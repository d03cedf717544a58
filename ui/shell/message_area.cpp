#include "ui/shell/message_area.h"

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace framelens::ui {

MessageArea::MessageArea(Banner::Kind kind)
    : m_banner(new Banner(kind)), m_showAll(m_banner->addButton({})) {
    auto* margin = new QVBoxLayout(this);
    margin->setContentsMargins(2 * theme::grid, theme::grid, 2 * theme::grid, 0);
    margin->addWidget(m_banner);
    connect(m_showAll, &QPushButton::clicked, this, &MessageArea::showAll);
    connect(m_banner->addButton(tr("Dismiss")), &QPushButton::clicked, this, [this] {
        m_messages.clear();
        hide();
    });
    hide();
}

void MessageArea::add(const QString& message) {
    m_messages.removeOne(message);
    m_messages << message;
    m_banner->setText(message);
    m_showAll->setText(tr("Show all %1").arg(m_messages.size()));
    m_showAll->setVisible(m_messages.size() > 1);
    show();
}

void MessageArea::showAll() {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Messages"));
    auto* text = new QPlainTextEdit(m_messages.join("\n\n"));
    text->setReadOnly(true);
    text->setAccessibleName(dialog->windowTitle());
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->resize(90 * theme::grid, 56 * theme::grid);
    dialog->open();
}

} // namespace framelens::ui
