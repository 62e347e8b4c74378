#include "core/text.h"
#include "detect/text/secret_kind.h"
#include "detect/text/vocabulary.h"

namespace sfumato {

namespace reading {
namespace {

double judgeName(const QString& text)
{
    static const QRegularExpression spelling(R"(^\W{0,2}[\p{Lu}\p{Lo}][\pL'’.,-]*(?: [\pL'’.,&-]+){0,6}\W{0,3}$)");
    static const QRegularExpression handle(R"(^[a-z]{2,}[\w.-]*$)");
    if (has(text, handle))
        return isCommonPhrase(text) ? 0 : doubtful;
    const auto isName = [](const QString& word) { return isGivenName(bareWord(word)); };
    return has(text, spelling) && (!isCommonPhrase(text) || std::ranges::any_of(text.split(' '), isName)) ? likely : 0;
}

} // namespace
} // namespace reading

SecretKind nameKind()
{
    using namespace reading;
    using enum SecretRule::Spelling;
    const QString roles = "customer|client|patient|employee|student|member|guest|passenger|travell?er|driver|owner|"
                          "tenant|applicant|author|sender|recipient|payee|payer|beneficiary|"
                          "(?:card|account|policy) holder|contact|emergency "
                          "contact|manager|assignee|reporter|requester|reviewer|doctor|physician|buyer|seller|spouse|"
                          "attendee|organi[sz]er";
    const std::vector<SecretRule> rules{
        {AsRead, always<likely>, R"((?:\p{Han} ?){1,4}(?=さ ?ん|様|先 ?生|女 ?士))"},
    };
    const std::vector<FieldRule> fields{
        {"(?:(?:full|first|last|middle|given|family|maiden|legal|display|real|preferred|your) )?names?|surname|name on "
         "card|(?:" +
             roles +
             ")s?(?: name)?|"
             "from|to|cc|bcc|attn|(?:assigned|billed|paid) to|(?:created|signed|signed "
             "off|reviewed|approved|modified|co authored) by|"
             "(?:vor|nach|familien|geburts)name|kund(?:e|in)|empfanger(?:in)?|absender(?:in)?|(?:konto|karten)?inhaber("
             "?:in)?|ansprechpartner(?:in)?|mitarbeiter(?:in)?|auftraggeber|von|an|"
             "(?:pre)?noms?(?: (?:complet|de famille|et prenom|du \\w+))?|titulaire(?: "
             "d.*)?|destinataire|expediteur|beneficiaire|passager|auteur|"
             "nombre(?: (?:completo|y apellidos|del? \\w+))?|(?:primer |segundo "
             ")?apellidos?|titular|cliente|paciente|destinatario|remitente|beneficiario|pasajero|conductor(?: \\w+)?|"
             "氏名|お?名前|フリガナ|ふりがな|姓|名|担当者|名義人?|差出人|宛名|姓名|名字|联系人|收件人|收货人|发件人|"
             "持卡人|客户",
         judgeName},
    };
    return {"name", Text::tr("Name"), rules, fields};
}

} // namespace sfumato
