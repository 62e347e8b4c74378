"""Invents people, their details and their secrets."""
import base64
import datetime
import io
import random
import re
import string
import unicodedata

from faker import Faker
from PIL import Image, ImageDraw, ImageOps
from skimage import data

DIGITS = string.digits
UPPER = string.ascii_uppercase
ALNUM = string.ascii_letters + DIGITS
# In a pattern, # is a digit, ? a capital, * a letter or digit, % a hex digit and ^ a base32 digit.
ALPHABETS = {"#": DIGITS, "?": "BCDFGHJKLMNPRSTVWXZ", "*": ALNUM, "%": "0123456789abcdef", "^": UPPER + "234567"}
PHONES = {"en": "(415) 555-01##", "de": "+49 171 39200##", "es": "+34 6## ### ###", "fr": "06 39 98 ## ##",
          "ja": "090-####-####", "zh": "138 #### ####"}
DATES = {"en": "%b %d, %Y", "de": "%d.%m.%Y", "es": "%d/%m/%Y", "fr": "%d/%m/%Y", "ja": "%Y年%m月%d日",
         "zh": "%Y-%m-%d"}
KINDS = {"name": "name", "first": "name", "last": "name", "email": "email", "user": "user", "handle": "user",
         "phone": "phone", "address": "address", "street": "address", "town": "address", "birth": "birth",
         "id": "id", "iban": "account", "card": "card", "ip": "ip", "password": "key"}


def spell(pattern: str, dice: random.Random) -> str:
    return "".join(dice.choice(ALPHABETS[sign]) if sign in ALPHABETS else sign for sign in pattern)


def in_fours(text: str) -> str:
    return " ".join(text[at:at + 4] for at in range(0, len(text), 4))


def picture_url(picture: Image.Image) -> str:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


class Inventor:
    def __init__(self, locale: str, seed: str) -> None:
        self.language = locale[:2]
        self.dice = random.Random(seed)
        self.fake = Faker(locale)
        self.fake.seed_instance(seed)

    def date(self, first_year: int, last_year: int) -> str:
        day = (self.dice.randint(first_year, last_year), self.dice.randint(1, 12), self.dice.randint(1, 28))
        return datetime.date(*day).strftime(DATES[self.language])

    def national_id(self) -> str:
        if self.language == "es":
            number = self.dice.randrange(10 ** 7, 10 ** 8)
            return f"{number}{'TRWAGMYFPDXBNJZSQVHLCKE'[number % 23]}"
        if self.language == "zh":
            body = spell("3101041985041####", self.dice)
            return body + "10X98765432"[sum(int(d) * 2 ** (17 - i) for i, d in enumerate(body)) % 11]
        patterns = {"en": "5##-4#-####", "de": "4# ### ### ###", "fr": "2 8# 04 75 ### ### ##", "ja": "#### #### ####"}
        return spell(patterns[self.language], self.dice)

    def iban(self) -> str:
        country, length = {"fr": ("FR", 23), "es": ("ES", 20)}.get(self.language, ("DE", 18))
        body = spell("#" * length, self.dice)
        check = 98 - int(body + "".join(str(int(sign, 36)) for sign in country) + "00") % 97
        return in_fours(f"{country}{check:02}{body}")

    def avatar(self, initials: str) -> tuple[str, str]:
        """The CSS background and the text of a photo, a pattern or initials."""
        choice = self.dice.random()
        colour = f"hsl({self.dice.randrange(360)},55%,45%)"
        if choice < 0.4:
            return colour, initials
        if choice < 0.55:
            picture = Image.fromarray(data.astronaut()).crop((130, 20, 320, 210))
        elif choice < 0.8:
            face = Image.fromarray((data.lfw_subset()[self.dice.randrange(100)] * 255).astype("uint8"))
            picture = ImageOps.colorize(face, "#20140e", "#ffe4d0", "#b07c60")
        else:
            picture = Image.new("RGB", (70, 70), "#e4e4e8")
            for cell in self.dice.sample(range(15), 8):
                for column in (cell // 5, 4 - cell // 5):
                    x, y = 10 + column * 10, 10 + cell % 5 * 10
                    ImageDraw.Draw(picture).rectangle((x, y, x + 9, y + 9), colour)
        return f"url({picture_url(picture)}) center/cover", ""

    def person(self) -> dict[str, str]:
        fake, dice = self.fake, self.dice
        first, last = fake.first_name(), fake.last_name()
        name = {"ja": f"{last} {first}", "zh": last + first}.get(self.language, f"{first} {last}")
        one, two = (re.sub("[^a-z]", "", unicodedata.normalize("NFKD", part.lower())) for part in (first, last))
        user = dice.choice([one[0] + two, one + two[0], f"{one}_{two}", two + "84"]) if one else fake.user_name()
        mailbox = dice.choice([f"{one}.{two}", user]) if one else user
        street, _, town = fake.address().partition("\n")
        if self.language == "en":
            street, town = fake.street_address(), f"{fake.city()}, {fake.state_abbr()} {fake.zipcode()}"
        elif self.language == "fr":
            town = re.sub(r"^(\d\d) ", r"\1", town)
        background, initials = self.avatar(first[0] + last[0] if one else last[0])
        return {
            "name": name, "first": first, "last": last, "user": user, "handle": "@" + user,
            "email": f"{mailbox}@example.{dice.choice(['com', 'org', 'net'])}",
            "phone": spell(PHONES[self.language], dice), "street": street, "town": town,
            "address": f"{street}, {town}" if town else street, "birth": self.date(1955, 2002),
            "id": self.national_id(), "iban": self.iban(), "card": in_fours(fake.credit_card_number("visa16")),
            "ip": f"{dice.choice(['203.0.113', '198.51.100', '192.0.2'])}.{dice.randint(2, 250)}",
            "password": dice.choice(["Maple", "otter", "Tundra", "violet"]) + spell("-##**!", dice),
            "background": background, "initials": initials,
        }
