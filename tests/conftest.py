from hypothesis import HealthCheck, settings

# The same cases on every run, and no clock: a busy machine must not fail a test.
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")
