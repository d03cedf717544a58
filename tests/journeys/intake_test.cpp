#include "framelens/app/mappings.h"
#include "tests/journeys/fps_journey.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "ui/widgets/qt_text.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

using namespace framelens;
using namespace framelens::test;

namespace {

class Intake : public FpsJourney {
public:
    std::filesystem::path writeTable(const std::string& name, const std::string& header,
                                     int millis) const {
        std::string text = header + "\n";
        for (int i = 1; i <= 200; ++i) {
            text += std::to_string(i) + "," + std::to_string(millis) + "\n";
        }
        return folder().write(name, text);
    }

    std::filesystem::path exportRange() {
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        auto* dialog = window().findChild<QFileDialog*>();
        REQUIRE(dialog);
        std::filesystem::path file = folder() / "drop.framelens";
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(ui::pathText(file));
        static_cast<QDialog*>(dialog)->accept();
        settle();
        return file;
    }

    std::size_t sessionCount() { return workbench().library().sessions().size(); }
};

} // namespace

TEST_CASE_METHOD(Intake, "intake: a table is mapped once, and asks again when that is forgotten") {
    drop({writeTable("a.csv", "Tick,Delta", 20)});
    CHECK_THAT(textOf("mappingResult"),
               containsText("50.0") && containsText("200 frames in 4.0 s"));
    find<QComboBox>("Frame time unit").setCurrentText("seconds");
    settle();
    CHECK_THAT(textOf("mappingResult"), containsText("unit looks wrong"));
    find<QComboBox>("Frame time column").setCurrentText("None");
    CHECK_FALSE(find("importMapped").isEnabled());
    find<QComboBox>("Frame time column").setCurrentText("Delta");
    find<QComboBox>("Frame time unit").setCurrentText("milliseconds");
    settle();
    click(find("importMapped"));
    CHECK(workbench().library().sessions().at(0).metrics.at("median_fps") == 50);

    drop({writeTable("more/b.csv", "tick,delta", 40).parent_path()});
    CHECK_FALSE(look("mappingDialog"));
    CHECK(workbench().library().sessions().at(1).metrics.at("median_fps") == 25);
    CHECK_THAT(textOf("statusNotice"), containsText("frame_time_ms=Delta"));

    const QList<QAction*> actions = window().findChildren<QAction*>();
    const auto entry = std::ranges::find(actions, QString("Column mappings…"), &QAction::text);
    REQUIRE(entry != actions.end());
    (*entry)->trigger();
    settle();
    click(find("forgetMapping"));
    CHECK(app::rememberedMappings(*workbench().store()).empty());
}

TEST_CASE_METHOD(Intake, "intake: a table that is skipped is asked about once") {
    drop({writeTable("a.csv", "Tick,Delta", 20), writeTable("b.csv", "Row,Duration", 40),
          writeTable("c.csv", "Row,Duration", 10)});
    click(find("skipMapping"));
    click(find("importMapped"));
    CHECK_FALSE(look("mappingDialog"));
    CHECK(sessionCount() == 2);
}

TEST_CASE_METHOD(Intake, "intake: a bundle of the selection opens at the same spot") {
    openLog();
    dragOver("fpsTrack", 35, 45);
    const std::optional<TimeRange> sent = view().selection();
    REQUIRE(sent);
    const std::filesystem::path file = exportRange();

    FpsJourney other;
    if (GENERATE(false, true)) {
        other.openLog();
    }
    other.drop({file});
    CHECK((other.view().selection() == sent));
    CHECK(other.isAbout(other.view().visible(), 32.5, 47.5));
    CHECK(other.workbench().library().sessions().size() == 1);
}

TEST_CASE_METHOD(Intake, "intake: without a selection, a bundle is of the drop at the cursor") {
    using namespace std::chrono_literals;
    openLog(frameTimesCsv({{500, 20}, {1, 200}, {500, 20}}));
    press(Qt::Key_N);
    const std::filesystem::path file = exportRange();

    FpsJourney other;
    other.drop({file});
    CHECK((other.view().selection() == TimeRange{8s, 12200ms}));
    CHECK(other.view().cursor() == 10200ms);
}
