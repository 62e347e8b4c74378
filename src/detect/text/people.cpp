#include "detect/text/people.h"
#include "detect/text/secret_kind.h"
#include "detect/text/vocabulary.h"
#include <QHash>

namespace sfumato::reading {
namespace {

struct Term {
    explicit Term(const TextWord& word) : box(word.box), text(word.text), bare(bareWord(word.text))
    {
        // A reader takes a capital I for an l.
        static const QRegularExpression capitalised(
            R"(^[^\pL\d]{0,2}(?:\p{Lu}|l(?=[bdglmnrstv]))[\pL'’-]+[^\pL\d]{0,3}$)");
        static const QRegularExpression initial(R"(^\p{Lu}\.$)");
        static const QRegularExpression closing(R"([,.:;!?"”)]$|['’]s$)");
        isInitial = has(text, initial);
        isCapitalised = has(text, capitalised);
        isShouted = isCapitalised && text == text.toUpper();
        endsPhrase = !isInitial && has(text, closing);
        isGiven = isGivenName(bare);
        isListed = isGiven || isSurname(bare);
        isCommon = isCommonWord(bare);
    }

    /// Listed as a name, or else no word at all.
    [[nodiscard]] bool mayBeName() const
    {
        return isInitial || (isCapitalised && (isListed || (!isCommon && !isShouted)));
    }

    QRect box;
    QString text;
    QString bare;
    bool isInitial, isCapitalised, isShouted, endsPhrase, isGiven, isListed, isCommon;
};

using Terms = std::vector<Term>;

Terms termsOf(const TextLine& line)
{
    return {line.words.begin(), line.words.end()};
}

bool isParticle(const Term& term)
{
    static const QRegularExpression particle(
        "^(?:von|van|der|den|de|del|la|le|los|da|di|du|dos|al|el|bin|ibn|zu|ten|ter)$");
    return has(term.text, particle);
}

/// A title or a greeting, which a name is likely to follow.
bool announcesName(const Term& term)
{
    static const QRegularExpression opening(
        "^(?:mrs?|ms|miss|dr|prof|sir|herrn?|frau|mme|mlle|monsieur|madame|sra?|senora?|dona?|dear|hi|hello|hey|thanks|"
        "welcome|back|morning|evening|regards|cheers|"
        "hallo|liebe|lieber|tag|danke|willkommen|bonjour|salut|chere?|merci|bienvenue|hola|gracias|estimad[oa]|"
        "bienvenid[oa])$");
    return has(term.bare, opening);
}

/// Where the name that starts at `first` ends.
std::size_t endOfName(const Terms& terms, std::size_t first)
{
    std::size_t end = first + 1;
    while (end < terms.size() && !terms[end - 1].endsPhrase) {
        std::size_t next = end;
        while (next + 1 < terms.size() && isParticle(terms[next]))
            ++next;
        // Many surnames are words, and any capitalised one after a plain given name is taken for one.
        const bool followsGiven = next == first + 1 && terms[first].isGiven && !terms[first].isCommon &&
                                  terms[next].isCapitalised && terms[next].isShouted == terms[first].isShouted;
        if (!terms[next].mayBeName() && !followsGiven)
            break;
        end = next + 1;
    }
    return end;
}

double confidenceInName(const Terms& terms, std::size_t first, std::size_t end)
{
    const Term& start = terms[first];
    const Term& last = terms[end - 1];
    if (end - first > 1) {
        if (start.isGiven)
            return start.isCommon && last.isCommon ? doubtful : sure;
        if (start.isCommon || (start.isInitial && last.isCommon))
            return 0;
        return last.isListed || start.isListed ? likely : doubtful;
    }
    if (start.isInitial || start.bare.size() < 3)
        return 0;
    if (first > 0 && announcesName(terms[first - 1]) && (start.isGiven || !start.isCommon))
        return likely;
    if (start.isCommon)
        return 0;
    return start.isGiven ? likely : start.isListed ? doubtful : 0;
}

/// As jsmith, anna_berg and perry84 are.
bool isHandleOfName(const Term& term)
{
    static const QRegularExpression handle(R"(^([a-z]{3,})(?:[._-]([a-z]+))?(\d{0,4})$)");
    const QRegularExpressionMatch match = handle.match(term.bare);
    const QString first = match.captured(1);
    if (!match.hasMatch() || term.isCapitalised || term.isCommon)
        return false;
    const auto isName = [](const QString& word) { return isGivenName(word) || isSurname(word); };
    if (match.hasCaptured(2))
        return isGivenName(first) && (!isCommonWord(first) || isSurname(match.captured(2)));
    if (isName(first))
        return !isCommonWord(first) || match.capturedLength(3) > 1;
    for (int split = 1; split < first.size(); ++split) {
        const QString head = first.left(split);
        const QString tail = first.mid(split);
        if (tail.size() > 3 ? isSurname(tail) && (split == 1 || isGivenName(head))
                            : tail.size() == 1 && split > 3 && isGivenName(head) && !isCommonWord(head))
            return true;
    }
    return false;
}

void addNamesIn(const TextLine& line, std::vector<TextFind>& finds)
{
    const Terms terms = termsOf(line);
    for (std::size_t first = 0; first < terms.size(); ++first) {
        if (isHandleOfName(terms[first]))
            finds.push_back({terms[first].box, "user", doubtful});
        if (!terms[first].mayBeName())
            continue;
        const std::size_t end = endOfName(terms, first);
        if (const double confidence = confidenceInName(terms, first, end); confidence > 0) {
            QRect box;
            for (; first < end; ++first)
                box |= terms[first].box;
            finds.push_back({box, "name", confidence});
            --first;
        }
    }
}

void addNameBeside(const QRect& avatar, const TextPage& page, std::vector<TextFind>& finds)
{
    const QRect beside(avatar.right() + 1, avatar.top(), avatar.width(), avatar.height());
    for (const QRect& box : page.unread) {
        if (box.intersects(beside))
            finds.push_back({box, "name", doubtful});
    }
    for (const TextLine& line : page.lines) {
        if (!line.box.intersects(beside))
            continue;
        Terms terms = termsOf(line);
        std::erase_if(terms, [&](const Term& term) { return term.box.center().x() <= avatar.right(); });
        if (terms.empty() || terms[0].box.left() > beside.right())
            continue;
        const std::size_t end = terms[0].isCapitalised ? endOfName(terms, 0) : 1;
        if (terms[0].isCommon && !(terms[0].isGiven && end > 1))
            return;
        finds.push_back({terms[0].box | terms[end - 1].box, terms[0].isCapitalised ? "name" : "user", doubtful});
        return;
    }
}

/// The pieces of a word that may each be a name: all of an address's first half, and each run of letters.
QStringList piecesOf(const QString& word)
{
    static const QRegularExpression handle(R"([\pL\d]+(?:[._-][\pL\d]+)*)");
    static const QRegularExpression letters(R"(\pL+)");
    QStringList pieces;
    for (const QRegularExpression& pattern : {handle, letters}) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(word))
            pieces << match.captured();
    }
    pieces.removeIf([](const QString& piece) { return piece.size() < 3; });
    return pieces;
}

/// The kind of each name and handle in the finds.
QHash<QString, QString> mentionedIn(const TextPage& page, const std::vector<TextFind>& finds)
{
    static const QRegularExpression beforeHome(R"(^.*(?:home|users)[/\\]|^.*=)");
    static const QRegularExpression afterOwner(R"((?<=.)[@/\\:].*)");
    QHash<QString, QString> known;
    for (const TextFind& find : finds) {
        if (find.kind != u"name" && find.kind != u"user" && find.kind != u"email")
            continue;
        for (const TextLine& line : page.lines) {
            if (!line.box.intersects(find.box))
                continue;
            for (const TextWord& word : line.words) {
                if (!find.box.contains(word.box.center()))
                    continue;
                const QString own = bareWord(word.text).remove(beforeHome).remove(afterOwner);
                for (const QString& piece : piecesOf(own)) {
                    const bool isListed = isGivenName(piece) || isSurname(piece);
                    if (isListed || (!isCommonWord(piece) && (piece == own || find.kind == u"name")))
                        known.insert(piece, isListed || find.kind == u"name" ? "name" : "user");
                }
            }
        }
    }
    return known;
}

} // namespace

std::vector<TextFind> namesOn(const TextPage& page, const std::vector<QRect>& avatars)
{
    std::vector<TextFind> finds;
    for (const TextLine& line : page.lines)
        addNamesIn(line, finds);
    for (const QRect& avatar : avatars)
        addNameBeside(avatar, page, finds);
    return finds;
}

std::vector<TextFind> otherMentions(const TextPage& page, const std::vector<TextFind>& finds)
{
    const QHash<QString, QString> known = mentionedIn(page, finds);
    std::vector<TextFind> mentions;
    for (const TextLine& line : page.lines) {
        for (const Term& term : termsOf(line)) {
            for (const QString& piece : piecesOf(term.bare)) {
                if (!known.contains(piece) || (!term.isCapitalised && isCommonWord(piece)))
                    continue;
                const QString kind = term.isCapitalised ? known[piece] : "user";
                const auto holdsIt = [&](const TextFind& find) {
                    return find.kind == kind && find.box.contains(term.box);
                };
                if (std::ranges::none_of(finds, holdsIt))
                    mentions.push_back({term.box, kind, textDoubtfulBelow});
            }
        }
    }
    return mentions;
}

} // namespace sfumato::reading
