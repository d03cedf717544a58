#include "ui/shell/preferences.h"

#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QSettings>

namespace framelens::ui {
namespace {

constexpr const char* themeKey = "window/theme";
constexpr const char* lastLibraryKey = "last/library";
constexpr const char* lastSessionKey = "last/session";

} // namespace

void prepareApplication() {
    QApplication::setOrganizationName("framelens");
    QApplication::setApplicationName("framelens");
    QApplication::setApplicationDisplayName("FrameLens");
    QApplication::setDesktopFileName("framelens");
    QApplication::setWindowIcon(theme::icon("framelens"));
    const bool isLight = QSettings().value(themeKey).toString() == "light";
    theme::apply(isLight ? theme::Scheme::Light : theme::Scheme::Dark);
}

void switchTheme() {
    const bool toLight = theme::scheme() == theme::Scheme::Dark;
    QSettings().setValue(themeKey, toLight ? "light" : "dark");
    theme::apply(toLight ? theme::Scheme::Light : theme::Scheme::Dark);
}

SessionId lastSession(const std::filesystem::path& library) {
    const QSettings settings;
    const bool isSameLibrary = settings.value(lastLibraryKey).toString() == pathText(library);
    return SessionId{isSameLibrary ? settings.value(lastSessionKey).toLongLong() : 0};
}

void rememberLastSession(const std::filesystem::path& library, SessionId id) {
    QSettings settings;
    settings.setValue(lastLibraryKey, pathText(library));
    settings.setValue(lastSessionKey, static_cast<long long>(id));
}

} // namespace framelens::ui
