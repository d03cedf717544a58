#include "ui/widgets/qt_text.h"

#include <QFile>

namespace framelens::ui {

QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString pathText(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString commaList(const std::vector<std::string>& items) {
    QStringList parts;
    for (const std::string& item : items) {
        parts << toQt(item);
    }
    return parts.join(", ");
}

QString plainTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace framelens::ui
