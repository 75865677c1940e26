## Getting in

account = Account
sign-up = Make an account
sign-in = Sign in
sign-out = Sign out
sign-up-help = You need no account to play. One keeps your games and progress safe on any device, and lets you play rated games. It asks for no email.
sign-up-whose = This device already has games, a library, tournaments or progress. Are they yours?
sign-up-bring = Yes. Put them in my account.
sign-up-joined =
    { $count ->
        [one] { $count } other device that shares them is signed in too.
       *[other] { $count } other devices that share them are signed in too.
    }
sign-up-leave = No, or not all. Leave them on this device, where they come back when I sign out.
signed-out = This device has been signed out. If its games are in an account, sign in to see them again.
sign-up-closed = This server is not taking new accounts.
sign-in-bring = Add this device’s games and progress to my account. Leave this off on a shared computer.
username = Username
password = Password
password-current = Your password
password-new = New password
username-rule = A username has { $least } to { $most } plain letters, digits, _ or -, and starts with a letter or a digit.
password-rule = A password has { $least } to { $most } characters.
plain-http = This connection is not encrypted, so others on the network could read your password. Use one that you use nowhere else.
recover = Lost password
recover-help = Type the recovery code that you were shown when you made the account. If you have lost that too, whoever runs this server can give you another.
recovery-code = Recovery code
recovery-help = You are signed in. Write this code down, or save it with your password. It replaces a lost password, and it is shown only this once.
secret-kept = I have kept it

## Looking after it

your-profile = Your profile
download-data = Download all your data
sign-ins = Where you are signed in
device-this = This device
device-unknown = Another browser or program
device-end = End
device-ended = That sign-in has ended.
password-change = Change the password
password-changed = The password is changed, and every other sign-in has ended.
devices-help-account = A code signs another device in without typing your password there, and adds that device’s games to your account.
account-delete = Delete the account
forget-account = It also deletes your account and its ratings, and frees its username.
account-closed = This account has been closed by whoever runs this server.

## Bots

bot-make = Make this account a bot
bot-new-token = Replace the bot’s token
bot-help = A bot is played by a program, with a token. It takes challenges, and stays out of seeks, tournaments and the leaderboard. Only an account with no games can become one, and it stays one.
bot-get-token = Get a token
bot-token = The bot’s token
bot-token-help = It is shown only this once. Put it in <code>OUTFLANK_TOKEN</code>, and run <code>outflank bot { $url } --gtp COMMAND</code>.

## Refusals

problem-password = The username or the password is wrong.
problem-recovery = The username or the recovery code is wrong.
problem-password-username = The password must not be the username.
problem-username-taken = That username is taken.
problem-no-account = There is no account with that username.
problem-account-needed = Sign in to an account to do that.
problem-signed-in = This device is signed in to an account. Sign out first.
problem-token = That token is wrong, or has been revoked.
problem-not-for-bots = A bot cannot do that.
problem-has-played = This account has games, so it cannot become a bot. Make a new account in a browser that has none.
