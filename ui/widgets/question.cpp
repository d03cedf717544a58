#include "ui/widgets/question.h"

#include <QMessageBox>
#include <QPushButton>

namespace framelens::ui {

void confirm(QWidget& parent, const Question& question, const std::function<void()>& proceed) {
    auto* box = new QMessageBox(&parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(question.title);
    box->setTextFormat(Qt::PlainText);
    box->setText(question.text);
    box->setInformativeText(question.consequence);
    QPushButton* action = box->addButton(question.action, QMessageBox::DestructiveRole);
    action->setObjectName("confirmRemoval");
    box->setDefaultButton(box->addButton(QObject::tr("Keep"), QMessageBox::RejectRole));
    QObject::connect(action, &QPushButton::clicked, &parent, proceed);
    box->open();
}

} // namespace framelens::ui
