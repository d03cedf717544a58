#include "ui/compare/sides/side_picker.h"

#include "framelens/core/text.h"
#include "ui/library/session_list.h"
#include "ui/state/compare_state.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace framelens::ui {
namespace {

class SidePicker : public QDialog {
public:
    SidePicker(QWidget& parent, Workbench& workbench, const QString& title)
        : QDialog(&parent),
          m_workbench(workbench),
          m_search(new QLineEdit),
          m_list(new SessionList),
          m_count(caption()),
          m_choose(primaryButton(tr("Choose"))) {
        setObjectName("sidePicker");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        resize(62 * theme::grid, 70 * theme::grid);
        m_search->setPlaceholderText(tr("Search by app, version, device, scenario or tag"));
        m_search->setAccessibleName(tr("Search sessions"));
        m_list->setObjectName("sideChoices");
        m_list->setSides(workbench.comparing().sides());
        m_choose->setDefault(true);
        QPushButton* cancel = button(tr("Cancel"));
        cancel->setAutoDefault(false);

        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_count, 1);
        buttons->addWidget(cancel);
        buttons->addWidget(m_choose);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 16, 20, 16);
        column->setSpacing(theme::grid);
        column->addWidget(heading(title));
        column->addWidget(m_search);
        column->addWidget(m_list, 1);
        column->addLayout(buttons);

        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_choose, &QPushButton::clicked, this, &QDialog::accept);
        connect(m_list, &SessionList::doubleClicked, m_choose, &QPushButton::click);
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &SidePicker::showCount);
        connect(m_search, &QLineEdit::textChanged, this, &SidePicker::showRows);
        showRows();
    }

    std::vector<SessionId> picked() const { return m_list->selectedSessions(); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Down && m_search->hasFocus()) {
            m_list->setFocus();
            if (picked().empty()) {
                selectFirst();
            }
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void showRows() {
        m_list->setRows(
            sessionRows(m_workbench.library().sessions(), Grouping::App, m_search->text()));
        if (!m_search->text().isEmpty()) {
            selectFirst();
        }
        showCount();
    }

    void selectFirst() {
        // The row under the first heading.
        m_list->selectionModel()->setCurrentIndex(m_list->model()->index(1, 0),
                                                  QItemSelectionModel::ClearAndSelect);
    }

    void showCount() {
        const std::size_t count = picked().size();
        m_choose->setEnabled(count > 0);
        if (m_list->rows().empty()) {
            m_count->setText(tr("Nothing matches"));
        } else {
            m_count->setText(count == 0 ? tr("Hold Ctrl to put several on one side")
                                        : toQt(countText(count, "session")));
        }
    }

    Workbench& m_workbench;
    QLineEdit* m_search;
    SessionList* m_list;
    Label* m_count;
    QPushButton* m_choose;
};

} // namespace

void askForSide(QWidget& parent, Workbench& workbench, std::size_t side) {
    auto* picker = new SidePicker(parent, workbench,
                                  side == 0 ? QObject::tr("Choose the baseline")
                                            : QObject::tr("Choose a candidate"));
    QObject::connect(picker, &QDialog::accepted, picker, [&workbench, picker, side] {
        workbench.comparing().setSide(side, picker->picked());
    });
    picker->open();
}

} // namespace framelens::ui
