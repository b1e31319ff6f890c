@echo off
rem Runs Quiver from an unpacked archive, or from a checkout, which it builds if there is no jar yet.
rem JAVA_HOME picks the JDK; QUIVER_JAVA_OPTS adds JVM options, such as -Xmx8g.
rem Put an argument with a caret, a bar or a star in double quotes: cmd.exe reads the line before this script does.
rem Delayed expansion, which a user may have on, would drop carets even there.
setlocal DisableDelayedExpansion
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JAR=%~dp0lib\quiver.jar"
if not exist "%JAR%" set "JAR=%~dp0app\target\quiver.jar"
if not exist "%JAR%" call mvn -B -q -Dquick -Dmaven.test.skip -f "%~dp0pom.xml" -pl app -am package 1>&2
if not exist "%JAR%" exit /b 2
"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData -XX:MaxRAMPercentage=50 -XX:FreqInlineSize=128 %QUIVER_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
