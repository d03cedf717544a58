#include "ui/compare/gate/rules_dialog.h"

#include "framelens/app/compare_text.h"
#include "ui/compare/gate/rules_editor.h"
#include "ui/compare/gate/verdict_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QDialog>
#include <QHBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr QSize preferredSize{1120, 660};

Label* syntaxHelp() {
    Label* help = caption(
        QObject::tr("median_fps >= 55 limits the value; response_ms <= +5% the change.\n"
                    "Then: scene=Launch, marker=\"Boss fight\", scenario=, device=, runs=10, "
                    "coverage=90%, captured=95%, warn, waive=\"Why\" until=YYYY-MM-DD"));
    help->setWordWrap(true);
    return help;
}

/// Turns a row of the comparison into a rule.
QLayout* rowPicker(RulesEditor* editor, const std::vector<app::Row>& rows, const app::Row* seed) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(QObject::tr("Metric to limit"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMaxVisibleItems(16);
    for (const app::Row& row : rows) {
        choice->addItem(toQt(app::rowLabel(row)));
        if (seed && seed->subject == row.subject && seed->quantity == row.quantity) {
            choice->setCurrentIndex(choice->count() - 1);
        }
    }
    auto* layout = new QGridLayout;
    layout->addWidget(choice, 0, 0, 1, 2);
    for (const bool isRelative : {true, false}) {
        QPushButton* add =
            button(isRelative ? QObject::tr("Limit change") : QObject::tr("Limit value"));
        add->setAccessibleName(add->text());
        add->setEnabled(!rows.empty());
        QObject::connect(add, &QPushButton::clicked, editor, [=] {
            editor->addRule(app::ruleFor(rows.at(choice->currentIndex()), isRelative));
            editor->setFocus();
        });
        layout->addWidget(add, 1, isRelative ? 0 : 1);
    }
    return layout;
}

/// A change can be limited only where there are runs enough to test it.
std::optional<app::Rule> offeredRule(const app::Row* seed) {
    if (!seed || seed->quantity.better == metrics::Better::Neither) {
        return std::nullopt;
    }
    return app::ruleFor(*seed, seed->difference.interval.has_value());
}

} // namespace

void showRulesDialog(QWidget& parent, Workbench& workbench,
                     std::vector<app::Comparison> comparisons, const app::Row* seed) {
    if (comparisons.empty()) {
        return;
    }
    auto* dialog = new QDialog(parent.window());
    dialog->setObjectName("rulesDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Check rules"));
    dialog->resize(preferredSize.boundedTo(parent.window()->size() * 0.95));

    auto* editor = new RulesEditor(offeredRule(seed));
    auto* writing = new QVBoxLayout;
    writing->addWidget(editor, 1);
    writing->addLayout(rowPicker(editor, comparisons.front().rows, seed));
    writing->addWidget(syntaxHelp());

    auto* verdict = new VerdictView(workbench, std::move(comparisons));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(2 * theme::grid);
    writing->setSpacing(theme::grid);
    columns->addLayout(writing, 4);
    columns->addWidget(verdict, 5);

    auto* problem = new Banner(Banner::Kind::Error);
    problem->setObjectName("rulesProblem");
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(QMargins() + 2 * theme::grid);
    layout->addWidget(problem);
    layout->addLayout(columns, 1);
    problem->hide();

    const auto judge = [=] {
        const app::ParsedRules parsed = app::parseRules(editor->text());
        problem->hide();
        editor->markBadLines(parsed.problems);
        verdict->judge(parsed, editor->savedFile());
    };
    const auto showProblem = [problem](const QString& message) {
        problem->setText(message);
        problem->show();
    };
    QObject::connect(editor, &RulesEditor::changed, verdict, judge);
    QObject::connect(editor, &RulesEditor::failed, problem, showProblem);
    QObject::connect(verdict, &VerdictView::failed, problem, showProblem);
    QObject::connect(verdict, &VerdictView::closeRequested, dialog, &QDialog::accept);
    for (QPushButton* each : dialog->findChildren<QPushButton*>()) {
        each->setAutoDefault(false);
    }
    judge();
    dialog->open();
    editor->setFocus();
}

} // namespace framelens::ui
