from setuptools import find_packages, setup

setup(
    packages=[*find_packages("server"), "opscope.grammar"],
    package_dir={"": "server", "opscope.grammar": "grammar"},
)
