#include "detect/support/invented.h"

namespace sfumato::test {

QString Inventor::oneOf(const QString& choices)
{
    const QStringList all = choices.split('|');
    return all[between(0, all.size() - 1)];
}

QString Inventor::filled(const QString& form)
{
    static const QString characters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    QString text = form;
    for (QChar& character : text) {
        if (character == '#')
            character = characters[between(0, 9)];
        else if (character == '%')
            character = characters[between(0, 15)];
        else if (character == '^')
            character = characters[between(0, 35)].toUpper();
        else if (character == '*')
            character = characters[between(0, 61)];
    }
    return text;
}

InventedSecret Inventor::secret()
{
    const auto any = [](int count) { return QString(count, '*'); };
    switch (between(0, 11)) {
    case 0:
    case 1: {
        const QString mailbox = filled(oneOf("billing|ops.team|no-reply|dev_null##|support+eu|q.a###|root|Sales.Desk"));
        return {"email", "Email",
                mailbox + '@' + oneOf("example.com|example.org|mail.example.net|corp.example|eu-1.shop.test")};
    }
    case 2: {
        const QString network = oneOf("192.0.2.|198.51.100.|203.0.113.|10.0.0.|192.168.1.|172.16.40.");
        return {"ip", "Address", network + QString::number(between(1, 254))};
    }
    case 3:
        return {"ip", "Host",
                filled(oneOf("2001:db8::%%%%|2001:db8:%%%%:%%::%%%|2001:0db8:%%%%:%%%%:%%%%:%%%%:%%%%:%%%%"))};
    case 4:
        return {"card", "Card",
                filled(oneOf("4111 11## #### ####|5555-55##-####-####|3782 82#### #####|424242##########"))};
    case 5:
        return {"account", "IBAN",
                filled(oneOf("DE00 0000 #### #### #### ##|GB00 TEST #### #### #### ##|NL00TEST##########|"
                             "FR00 0000 #### #### #### #### ###"))};
    case 6:
        return {"account", oneOf("Account|Account number|Routing"), filled(oneOf("########|####-######|#########")),
                true};
    case 7:
        return {
            "phone", "Phone",
            filled(oneOf("+1 202 555 01##|(415) 555-01##|212-555-01##|+44 20 7946 0###|07700 900###|+1-312-555-01##"))};
    case 8:
        return {"key", oneOf("Password|Secret"), filled(oneOf("Tulip!##river|**#*$*#**#|winter####|x#_Lamp-##")), true};
    case 9:
        return {"key", "Token",
                filled(oneOf(any(32) + '|' + QString(32, '%') + '|' + any(14) + '/' + any(9) + '+' + any(14) + '='))};
    default:
        return {"key", "API key",
                filled(oneOf("sk_test_" + any(24) + "|ghp_" + any(36) + "|AKIA" + QString(16, '^') +
                             "|xoxb-##########-" + any(24) + "|eyJ" + any(17) + ".eyJ" + any(20) + '.' + any(16)))};
    }
}

QString Inventor::filler(int words)
{
    QStringList text;
    while (text.size() < words) {
        if (between(0, 6) == 0)
            text << filled(
                oneOf("2024-0#-1#|1#:3#:0#|v2.#.1#|$#,###.##|###|##ms|/var/log/app.log|src/main.cpp:###|#.#GB|"
                      "getUserName()|0#/1#/2025|INFO|HTTP/1.1|--verbose|x86_64|(##)|#####|docs.example.com"));
        else
            text << oneOf("the|request|was|sent|to|server|and|finished|with|status|Please|check|your|settings|before|"
                          "we|deploy|new|build|of|this|project|Update|failed|because|connection|timed|out|in|queue|"
                          "order|shipped|today,|thanks.|review|pending|for|Monday|a|copy|is|attached|running|jobs");
    }
    return text.join(' ');
}

} // namespace sfumato::test
